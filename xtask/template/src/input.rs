//! The validated input.

use std::io::Read;

use grid_core::{Diagnostic, Grid, Notation, Parsed, read_symbols};

pub(crate) const NOTATION: Notation = Notation::new(b'.', b'#'..=b'#');

/// A grid of filled and empty cells, ready to be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// 1 for a filled cell, 0 for an empty one.
    pub(crate) filled: Grid<u8>,
}

/// Reads `ROWS COLS` and then rows of `.` and `#`.
///
/// # Errors
/// If the input cannot be read or is not such a grid.
pub fn parse(input: impl Read) -> Result<Parsed<Figure>, Diagnostic> {
    Ok(read_symbols(input, NOTATION)?.map(|filled| Figure { filled }))
}
