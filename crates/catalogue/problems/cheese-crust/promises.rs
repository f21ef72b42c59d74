//! The statement speaks of one piece of cheese, but does not say what joins a piece. In its own
//! example, two parts touch only at a corner. A piece that is joined by sides suits every reading.

use grid_core::{ScanError, Scanner, regions};

pub fn implied_promises(input: &mut Scanner<'_>) -> Result<(), ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;
    let size = board.size();
    let pieces = regions(size, |at| board[at] == '1', |at| size.neighbours4(at));
    input.promise(pieces.sizes.len() == 1, "the cheese is one piece, joined by sides")
}
