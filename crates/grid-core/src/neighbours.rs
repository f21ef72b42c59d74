//! Steps from a position that stay on the grid. Each costs O(1).

use crate::{Position, Size};

/// A step of so many rows down and columns to the right.
pub type Offset = (isize, isize);

const SIDES: [Offset; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const SIDES_AND_CORNERS: [Offset; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

impl Size {
    /// Where a step from `at` leads, unless that is off the grid. It takes an [`Offset`] or a
    /// [`Direction`](crate::Direction).
    ///
    /// ```
    /// let size = grid_core::Size::new(2, 3)?;
    /// assert_eq!(size.step((0, 0), (1, 2)), Some((1, 2)));
    /// assert_eq!(size.step((0, 0), grid_core::Direction::Up), None);
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[inline]
    pub fn step(self, (row, col): Position, by: impl Into<Offset>) -> Option<Position> {
        let (down, right) = by.into();
        // A step below 0 wraps round to a huge number, so one comparison tests both edges.
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        (row < self.rows() && col < self.cols()).then_some((row, col))
    }

    /// The positions at these offsets from `at` that are on the grid, in the same order.
    ///
    /// ```
    /// let knight = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    /// let board = grid_core::Size::new(8, 8)?;
    /// assert!(board.neighbours((0, 0), &knight).eq([(1, 2), (2, 1)]));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[inline]
    pub fn neighbours(
        self,
        at: Position,
        offsets: &[Offset],
    ) -> impl Iterator<Item = Position> + '_ {
        offsets.iter().filter_map(move |&offset| self.step(at, offset))
    }

    /// The up to 4 positions that share a side with `at`, row by row.
    #[inline]
    pub fn neighbours4(self, at: Position) -> impl Iterator<Item = Position> {
        self.adjacent(at, &SIDES)
    }

    /// The up to 8 positions that share a side or a corner with `at`, row by row.
    #[inline]
    pub fn neighbours8(self, at: Position) -> impl Iterator<Item = Position> {
        self.adjacent(at, &SIDES_AND_CORNERS)
    }

    /// Off the border no adjacent position needs a bounds test, and the compiler unrolls that case.
    #[inline]
    fn adjacent(
        self,
        (row, col): Position,
        offsets: &'static [Offset],
    ) -> impl Iterator<Item = Position> {
        let is_inner = (1..self.rows() - 1).contains(&row) && (1..self.cols() - 1).contains(&col);
        let moved = offsets.iter().map(move |&(down, right)| {
            (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        });
        moved.filter(move |&(row, col)| is_inner || (row < self.rows() && col < self.cols()))
    }
}
