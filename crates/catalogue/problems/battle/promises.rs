//! The statement says that there are soldiers, which most likely means some on each side.

use grid_core::{ScanError, Scanner};

pub fn implied_promises(input: &mut Scanner<'_>) -> Result<(), ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let field = input.char_grid(rows, cols)?;
    let has_soldiers = |side| field.cells().contains(&side);
    input.promise(has_soldiers('W') && has_soldiers('B'), "each side has a soldier")
}
