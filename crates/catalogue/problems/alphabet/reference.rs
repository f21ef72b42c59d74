//! The rules, literally: try every walk, with a list of the letters that it has stood on.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;
    Ok(longest_walk(&board, (0, 0), &mut Vec::new()))
}

/// The most cells that a walk can add by going on to `at`.
fn longest_walk(board: &Grid<char>, at: Position, letters: &mut Vec<char>) -> usize {
    if letters.contains(&board[at]) {
        return 0;
    }
    letters.push(board[at]);
    let onward = board.size().neighbours4(at).map(|near| longest_walk(board, near, letters)).max();
    letters.pop();
    1 + onward.unwrap_or(0)
}
