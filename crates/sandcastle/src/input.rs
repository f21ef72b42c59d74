//! The validated input.

use std::io::Read;

use grid_core::{Diagnostic, Grid, Notation, Parsed, read_symbols};

pub(crate) const NOTATION: Notation = Notation::new(b'.', b'1'..=b'9');

/// A grid of sand, ready to be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Castle {
    /// 1 to 9, or 0 for an empty cell.
    pub(crate) strengths: Grid<u8>,
}

/// Reads `ROWS COLS` and then rows of `.` and `1` to `9`.
///
/// # Errors
/// If the input cannot be read or is not such a grid.
pub fn parse(input: impl Read) -> Result<Parsed<Castle>, Diagnostic> {
    let parsed = read_symbols(input, NOTATION)?
        .expecting_empty_border("sand", "positions beyond the grid are not counted as empty");
    Ok(parsed.map(|strengths| Castle { strengths }))
}
