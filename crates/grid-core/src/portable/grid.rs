//! A rectangle of cells in one allocation.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::slice::ChunksExact;

use crate::{Position, Size, SizeError};

/// Cells stored row by row and indexed by `(row, column)`.
///
/// ```
/// let maze = grid_core::Grid::from_rows(["S.#".chars(), "#.E".chars()])?;
/// assert_eq!(maze.find(&'E'), Some((1, 2)));
/// assert!(maze.find_all(&'#').eq([(0, 2), (1, 0)]));
/// assert_eq!(maze.get((2, 0)), None);
/// assert_eq!(maze.to_string(), "S.#\n#.E");
/// # Ok::<(), grid_core::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes cells that are already laid out row by row.
    ///
    /// # Errors
    /// If there are more or fewer cells than `size` has.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Result<Self, SizeError> {
        if cells.len() == size.cells() {
            Ok(Self { size, cells })
        } else {
            Err(SizeError::NotRectangular)
        }
    }

    /// Asks `cell` for every position, row by row.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Position) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        size.positions().for_each(|at| cells.push(cell(at)));
        Self { size, cells }
    }

    /// The dimensions.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, top to bottom.
    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.cols())
    }

    /// The cell at a position, unless that is off the grid.
    pub fn get(&self, (row, col): Position) -> Option<&T> {
        (row < self.size.rows() && col < self.size.cols()).then(|| &self[(row, col)])
    }

    /// Every cell with its position, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        // Counting is faster than nested ranges, and than dividing.
        let cols = self.size.cols();
        let (mut row, mut col) = (0, 0);
        self.cells.iter().map(move |cell| {
            let at = (row, col);
            (row, col) = if col + 1 == cols { (row + 1, 0) } else { (row, col + 1) };
            (at, cell)
        })
    }

    #[inline]
    fn offset(&self, (row, col): Position) -> usize {
        // Unchecked, a column past the end would quietly name a cell of the next row.
        assert!(col < self.size.cols(), "the column is outside the grid");
        row * self.size.cols() + col
    }
}

impl<T: PartialEq> Grid<T> {
    /// The first position that holds `value`. O(cells).
    pub fn find(&self, value: &T) -> Option<Position> {
        self.find_all(value).next()
    }

    /// Every position that holds `value`, row by row. O(cells).
    pub fn find_all<'a>(&'a self, value: &'a T) -> impl Iterator<Item = Position> + 'a {
        self.iter().filter(move |(_, cell)| *cell == value).map(|(at, _)| at)
    }
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.cells()] }
    }

    /// Converts every cell.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(convert).collect() }
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

impl<T> Grid<T> {
    /// Collects rows of cells.
    ///
    /// # Errors
    /// If there is no cell, or the rows differ in length.
    pub fn from_rows<R: IntoIterator<Item = T>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Self, SizeError> {
        let mut cells = Vec::new();
        let mut count = 0;
        let mut cols = None;
        for row in rows {
            cells.extend(row);
            count += 1;
            if cells.len() != count * *cols.get_or_insert(cells.len()) {
                return Err(SizeError::NotRectangular);
            }
        }
        Self::from_vec(Size::new(count, cols.unwrap_or(0))?, cells)
    }

    /// Like [`Grid::from_fn`], but the border is left at the default value.
    pub fn inside_border(size: Size, mut cell: impl FnMut(Position) -> T) -> Self
    where
        T: Default,
    {
        Self::from_fn(size, |at| if size.inset(at) == 0 { T::default() } else { cell(at) })
    }
}

impl<T: Copy> Grid<T> {
    /// Rows and columns exchanged.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let mut turned = Self::filled(self.size().transposed(), self[(0, 0)]);
        for (row, cells) in self.rows().enumerate() {
            for (target, &cell) in
                turned.cells[row..].iter_mut().step_by(self.size().rows()).zip(cells)
            {
                *target = cell;
            }
        }
        turned
    }

    /// Left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.size(), |(row, col)| self[(row, self.size().cols() - 1 - col)])
    }

    /// Turned a quarter clockwise.
    ///
    /// ```
    /// let grid = grid_core::Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// assert_eq!(grid.rotated().to_string(), "41\n52\n63");
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[must_use]
    pub fn rotated(&self) -> Self {
        self.transposed().mirrored()
    }
}

/// A line a row, with no line end after the last. Cells of one character are packed; if any is
/// longer, all are aligned and a space apart.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.cells().iter().map(|cell| cell.to_string().chars().count());
        let width = widths.max().unwrap_or(1);
        let between_cells = if width > 1 { " " } else { "" };
        for (at, cell) in self.iter() {
            let gap = match at {
                (0, 0) => "",
                (_, 0) => "\n",
                _ => between_cells,
            };
            write!(f, "{gap}{:>width$}", cell.to_string())?;
        }
        Ok(())
    }
}
