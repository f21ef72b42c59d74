//! The four directions along a grid's sides.

use crate::Offset;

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
