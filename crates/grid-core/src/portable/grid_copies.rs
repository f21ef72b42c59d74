//! Copies of a grid that are turned, cropped or in other symbols.

use std::ops::RangeBounds;

use crate::Grid;

impl<T: Clone> Grid<T> {
    /// Rows and columns exchanged.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.size().transposed(), |(row, col)| self[(col, row)].clone())
    }

    /// Left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        mirrored.rows_mut().for_each(<[T]>::reverse);
        mirrored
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

    /// Turned a quarter anticlockwise.
    #[must_use]
    pub fn rotated_left(&self) -> Self {
        self.mirrored().transposed()
    }

    /// The cells in these rows and columns, as in `grid.cropped(1..=2, 3..)`.
    ///
    /// # Panics
    /// If a range is empty, or reaches outside the grid.
    #[must_use]
    pub fn cropped(&self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> Self {
        let rows = (rows.start_bound().cloned(), rows.end_bound().cloned());
        let cols = (cols.start_bound().cloned(), cols.end_bound().cloned());
        let all_rows: Vec<&[T]> = self.rows().collect();
        let kept = all_rows[rows].iter().map(|row| row[cols].iter().cloned());
        Self::from_rows(kept).expect("a crop must keep some cell")
    }
}

impl Grid<char> {
    /// With each character of `from` replaced by the one at the same place in `to`. O(cells).
    ///
    /// ```
    /// let maze = grid_core::Grid::from_rows(["0120".chars()])?;
    /// assert_eq!(maze.translated("01", ".#").to_string(), ".#2.");
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[must_use]
    pub fn translated(&self, from: &str, to: &str) -> Self {
        let pairs: Vec<(char, char)> = from.chars().zip(to.chars()).collect();
        let translate = |cell| pairs.iter().find(|pair| pair.0 == cell).map_or(cell, |pair| pair.1);
        // Nearly every cell is ASCII, and a lookup table avoids branch mispredictions.
        let ascii: Vec<char> = ('\0'..='\x7f').map(translate).collect();
        self.map(|cell| ascii.get(cell as usize).copied().unwrap_or_else(|| translate(cell)))
    }
}
