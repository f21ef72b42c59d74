//! Turned and mirrored copies of a grid. Each costs O(cells).

use crate::Grid;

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
