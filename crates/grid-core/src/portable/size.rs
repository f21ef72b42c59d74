//! The dimensions of a grid.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// A cell's `(row, column)`, counted from 0 at the top left.
pub type Position = (usize, usize);

/// The steps by sides between two positions, if nothing is in the way. O(1).
///
/// ```
/// assert_eq!(grid_core::manhattan((0, 5), (2, 1)), 6);
/// ```
pub fn manhattan(one: Position, other: Position) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

/// Rows and columns: at least one of each, and at most [`Size::MAX_CELLS`] cells.
///
/// It is `Copy`, so walking a neighbourhood does not borrow the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    /// The most cells in a grid. Even with padding, a cell's index fits a `u32`.
    pub const MAX_CELLS: usize = 1_000_000_000;

    /// Checks a pair of dimensions.
    ///
    /// # Errors
    /// If a side is 0 or there are too many cells.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        match rows.checked_mul(cols) {
            Some(0) => Err(SizeError::ZeroSide),
            Some(1..=Self::MAX_CELLS) => Ok(Self { rows, cols }),
            _ => Err(SizeError::TooManyCells),
        }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of cells.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The bottom right position.
    #[inline]
    pub fn far_corner(self) -> Position {
        (self.rows - 1, self.cols - 1)
    }

    /// Rows and columns exchanged.
    #[must_use]
    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// Every position, row by row.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| (row, col)))
    }

    /// Every position on the border, once, row by row.
    pub fn border(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| {
            let step = if row == 0 || row == self.rows - 1 { 1 } else { self.cols - 1 };
            (0..self.cols).step_by(step.max(1)).map(move |col| (row, col))
        })
    }

    /// How many cells lie between a position and the nearest edge: 0 on the border.
    #[inline]
    pub fn inset(self, (row, col): Position) -> usize {
        row.min(col).min(self.rows - 1 - row).min(self.cols - 1 - col)
    }
}

/// Why there can be no grid of the size asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// There are no rows or no columns.
    ZeroSide,
    /// There are more than [`Size::MAX_CELLS`] cells.
    TooManyCells,
    /// The cells given do not fill the rectangle exactly.
    NotRectangular,
    /// The text is not `ROWSxCOLS`.
    Malformed,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ZeroSide => "a grid needs at least 1 row and 1 column",
            Self::TooManyCells => "a grid can have at most 1,000,000,000 cells",
            Self::NotRectangular => "the cells do not fill the rows and columns exactly",
            Self::Malformed => "expected ROWSxCOLS, such as 30x40",
        })
    }
}

impl Error for SizeError {}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows(), self.cols())
    }
}

/// Reads `ROWSxCOLS`, such as `30x40`.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError::Malformed);
        Self::new(side(rows)?, side(cols)?)
    }
}
