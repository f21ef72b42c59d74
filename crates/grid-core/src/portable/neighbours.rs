//! The steps from a position that stay on a grid.

use crate::{Position, Size};

/// A step of so many rows down and columns to the right.
pub type Offset = (isize, isize);

/// The moves of a knight in chess, for [`Size::neighbours`].
pub const KNIGHT_JUMPS: [Offset; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

const SIDES: [Offset; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const FACES: [(Offset, isize); 6] =
    [(SIDES[0], 0), (SIDES[1], 0), (SIDES[2], 0), (SIDES[3], 0), ((0, 0), -1), ((0, 0), 1)];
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

    /// Like [`Size::step`], on a grid whose opposite edges are joined. The step may be of any length.
    ///
    /// ```
    /// assert_eq!(grid_core::Size::new(2, 3)?.wrapping_step((0, 0), (-1, 7)), (1, 1));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[allow(clippy::cast_possible_wrap)] // A side is at most `MAX_CELLS`.
    #[inline]
    pub fn wrapping_step(self, (row, col): Position, by: impl Into<Offset>) -> Position {
        let (down, right) = by.into();
        let down = down.rem_euclid(self.rows() as isize).unsigned_abs();
        let right = right.rem_euclid(self.cols() as isize).unsigned_abs();
        ((row + down) % self.rows(), (col + right) % self.cols())
    }

    /// The positions in a straight line from `at` to the edge, without `at` itself. O(1) each.
    ///
    /// ```
    /// let size = grid_core::Size::new(2, 3)?;
    /// assert!(size.ray((1, 2), grid_core::Direction::Left).eq([(1, 1), (1, 0)]));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    pub fn ray(self, at: Position, direction: Direction) -> impl Iterator<Item = Position> {
        std::iter::successors(self.step(at, direction), move |&at| self.step(at, direction))
    }

    /// The positions at these offsets from `at` that are on the grid, in the same order.
    ///
    /// ```
    /// let board = grid_core::Size::new(8, 8)?;
    /// assert!(board.neighbours((0, 0), &grid_core::KNIGHT_JUMPS).eq([(1, 2), (2, 1)]));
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
    #[inline(always)]
    pub fn neighbours4(self, at: Position) -> impl Iterator<Item = Position> {
        self.sides_where(at, |_| true)
    }

    /// Those of [`Size::neighbours4`] that pass `test`.
    #[inline(always)]
    pub(crate) fn sides_where(self, at: Position, test: impl Fn(Position) -> bool) -> Beside {
        let (row, col) = at;
        // A step below 0 wraps round to a huge number, so one comparison tests both edges.
        let up = row.wrapping_sub(1);
        let left = col.wrapping_sub(1);
        let down = row.wrapping_add(1);
        let right = col.wrapping_add(1);
        let chosen = u32::from(up < self.rows() && col < self.cols() && test((up, col)))
            | u32::from(row < self.rows() && left < self.cols() && test((row, left))) << 1
            | u32::from(row < self.rows() && right < self.cols() && test((row, right))) << 2
            | u32::from(down < self.rows() && col < self.cols() && test((down, col))) << 3;
        Beside { at, offsets: &SIDES, chosen }
    }

    /// Those of [`Size::neighbours8`] that pass `test`.
    #[inline(always)]
    pub(crate) fn around_where(self, at: Position, test: impl Fn(Position) -> bool) -> Beside {
        let mut chosen = 0;
        for (bit, &offset) in SIDES_AND_CORNERS.iter().enumerate() {
            chosen |= u32::from(self.step(at, offset).is_some_and(&test)) << bit;
        }
        Beside { at, offsets: &SIDES_AND_CORNERS, chosen }
    }

    /// The up to 8 positions that share a side or a corner with `at`, row by row.
    #[inline]
    pub fn neighbours8(self, at: Position) -> impl Iterator<Item = Position> {
        self.around_where(at, |_| true)
    }

    /// In a box of `layers` grids of this size, the up to 6 cells that share a face with a cell.
    /// Each is a position and a layer, which is what a search of `(size, layers)` takes. O(1).
    ///
    /// ```
    /// let size = grid_core::Size::new(1, 2)?;
    /// assert!(size.neighbours6(3, ((0, 0), 2)).eq([((0, 1), 2), ((0, 0), 1)]));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[inline]
    pub fn neighbours6(
        self,
        layers: usize,
        (at, layer): (Position, usize),
    ) -> impl Iterator<Item = (Position, usize)> {
        // A bit for each face: the four sides, and then the layers below and above.
        let mut faces = self.sides_where(at, |_| true).chosen
            | u32::from(layer.wrapping_sub(1) < layers) << 4
            | u32::from(layer + 1 < layers) << 5;
        std::iter::from_fn(move || {
            let ((down, right), up) = *FACES.get(faces.trailing_zeros() as usize)?;
            faces &= faces - 1;
            let near = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
            Some((near, layer.wrapping_add_signed(up)))
        })
    }
}

/// Some of the positions beside a cell, row by row.
///
/// The neighbours are chosen first, as a bit each. That needs no `if` for each side, so a random
/// grid causes fewer branch mispredictions.
#[derive(Clone, Debug)]
pub struct Beside {
    at: Position,
    offsets: &'static [Offset],
    /// A bit for each of `offsets` that is still to come.
    chosen: u32,
}

impl Iterator for Beside {
    type Item = Position;

    #[inline(always)]
    fn next(&mut self) -> Option<Position> {
        let (down, right) = *self.offsets.get(self.chosen.trailing_zeros() as usize)?;
        // This clears the lowest bit that is set.
        self.chosen &= self.chosen - 1;
        Some((self.at.0.wrapping_add_signed(down), self.at.1.wrapping_add_signed(right)))
    }

    /// `for_each` and `count` come here. The compiler unrolls this loop, as its length is fixed.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Position) -> B>(self, mut so_far: B, mut add: F) -> B {
        let (row, col) = self.at;
        for (bit, &(down, right)) in self.offsets.iter().enumerate() {
            if self.chosen & (1 << bit) != 0 {
                so_far =
                    add(so_far, (row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
            }
        }
        so_far
    }
}

/// A way to face. `direction as usize` is its index in [`Direction::ALL`].
///
/// ```
/// use grid_core::Direction;
///
/// assert_eq!(Direction::Up.turned_left(), Direction::Left);
/// assert_eq!(Direction::ALL[1].reversed(), Direction::Left);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// Clockwise from up, as statements usually number them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turned_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn anticlockwise.
    #[must_use]
    pub fn turned_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

impl From<Direction> for Offset {
    #[inline]
    fn from(direction: Direction) -> Self {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize]
    }
}
