//! A grid as text, for answers and for frames.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use crate::{Grid, Position, SizeError};

/// Reads a line a row, and a character a cell. Empty lines before and after the rows are skipped.
impl FromStr for Grid<char> {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let rows = text.trim_start_matches(['\r', '\n']).trim_end_matches(['\r', '\n']);
        Self::from_rows(rows.lines().map(str::chars))
    }
}

impl<T: Display> Grid<T> {
    /// As inputs and answers have a grid of numbers: cells a space apart, and a line end after
    /// every row. O(cells).
    ///
    /// ```
    /// assert_eq!(grid_core::Grid::from_rows([[1, 20], [3, 4]])?.spaced(), "1 20\n3 4\n");
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    pub fn spaced(&self) -> String {
        let mut text = String::new();
        for ((_, col), cell) in self {
            // Writing to a `String` cannot fail.
            let _ = write!(text, "{cell}");
            text.push(if col + 1 < self.size().cols() { ' ' } else { '\n' });
        }
        text
    }

    /// The cells as text, with `mark` in place of those at `positions`: for a frame. O(cells).
    pub fn marked(
        &self,
        positions: impl IntoIterator<Item = Position>,
        mark: impl Display,
    ) -> Grid<String> {
        let mut picture = Grid::from_fn(self.size(), |at| self[at].to_string());
        positions.into_iter().for_each(|at| picture[at] = mark.to_string());
        picture
    }
}

impl<T: Copy + Into<i64>> Grid<T> {
    /// [`Grid::spaced`] for a large grid of integers. It is quicker, as it does without `fmt`.
    ///
    /// ```
    /// let grid = grid_core::Grid::from_rows([[0, -1, 10], [i64::MIN, i64::MAX, 907]])?;
    /// assert_eq!(grid.spaced_integers(), grid.spaced());
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[allow(clippy::missing_panics_doc)] // It writes only ASCII.
    pub fn spaced_integers(&self) -> String {
        // Division gives the last digit first, so write it all backwards, and reverse it at the end.
        let mut text = Vec::new();
        for row in self.rows().rev() {
            let mut gap = b'\n';
            for number in row.iter().rev().map(|&cell| cell.into()) {
                text.push(gap);
                gap = b' ';
                let mut rest = number.unsigned_abs();
                while rest >= 10 {
                    text.push(b'0' + (rest % 10) as u8);
                    rest /= 10;
                }
                text.push(b'0' + (rest % 10) as u8);
                if number < 0 {
                    text.push(b'-');
                }
            }
        }
        text.reverse();
        String::from_utf8(text).expect("digits are ASCII")
    }
}

impl<T: Display> Grid<Option<T>> {
    /// The cells that have a value, and those of `map` elsewhere: for printing distances. O(cells).
    ///
    /// ```
    /// let maze = grid_core::Grid::from_rows(["S.#.".chars()])?;
    /// let steps = grid_core::Grid::from_rows([[Some(0), Some(1), None, None]])?;
    /// assert_eq!(steps.over(&maze).to_string(), "01#.");
    /// assert_eq!(steps.over(&maze).marked([(0, 3)], '*').to_string(), "01#*");
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    pub fn over(&self, map: &Grid<impl Display>) -> Grid<String> {
        Grid::from_fn(self.size(), |at| {
            self[at].as_ref().map_or_else(|| map[at].to_string(), T::to_string)
        })
    }
}

/// A line a row, with no line end after the last. Cells of one character are packed; if any is
/// longer, all are aligned and a space apart.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.cells().iter().map(|cell| cell.to_string().chars().count());
        let width = widths.max().unwrap_or(1);
        let between_cells = if width > 1 { " " } else { "" };
        for (at, cell) in self {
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
