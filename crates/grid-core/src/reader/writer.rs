//! Writes a grid as an input file.

use std::io::{self, Write};

use crate::{Grid, Notation};

impl Notation {
    /// Writes a header and the grid. If some value has no character, all go as spaced numbers.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(self, grid: &Grid<i32>, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{} {}", grid.size().rows(), grid.size().cols())?;
        let as_numbers = grid.cells().iter().any(|&value| self.symbol(value).is_none());
        let mut line = Vec::new();
        for row in grid.rows() {
            line.clear();
            for &value in row {
                if (as_numbers || self.is_spaced()) && !line.is_empty() {
                    line.push(b' ');
                }
                match self.symbol(value) {
                    Some(symbol) if !as_numbers => line.push(symbol),
                    _ => write!(line, "{value}")?,
                }
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }
}
