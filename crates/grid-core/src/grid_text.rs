//! A grid as text.

use std::fmt::{self, Display};

use crate::Grid;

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
