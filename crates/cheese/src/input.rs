//! The validated input.

use std::io::Read;

use grid_core::{Diagnostic, Grid, Notation, Parsed, read_symbols};

pub(crate) const NOTATION: Notation = Notation::new(b'0', b'1'..=b'1').spaced();

/// A grid of cheese, ready to be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    /// 1 for cheese, 0 for an empty cell.
    pub(crate) cheese: Grid<u8>,
}

/// Reads `ROWS COLS` and then rows of `0` and `1`.
///
/// # Errors
/// If the input cannot be read or is not such a grid.
pub fn parse(input: impl Read) -> Result<Parsed<Tray>, Diagnostic> {
    let parsed = read_symbols(input, NOTATION)?
        .expecting_empty_border("cheese", "everything beyond the grid is counted as outside air");
    Ok(parsed.map(|cheese| Tray { cheese }))
}
