//! The rules, literally: follow every series of jumps, one by one.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u64, ScanError> {
    let n = input.number()?;
    let board = input.number_grid(n, n)?;
    Ok(ways_from(&board, (0, 0)))
}

fn ways_from(board: &Grid<usize>, (row, col): Position) -> u64 {
    if (row, col) == board.size().far_corner() {
        return 1;
    }
    match board.get((row, col)) {
        None | Some(0) => 0,
        Some(length) => {
            ways_from(board, (row + length, col)) + ways_from(board, (row, col + length))
        }
    }
}
