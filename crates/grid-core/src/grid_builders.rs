//! More ways to make a grid.

use crate::{Grid, Position, Size, SizeError};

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
