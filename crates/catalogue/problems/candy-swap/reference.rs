//! The rules, literally: make each legal swap on a copy of the board, and measure every run.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let board = input.char_grid(n, n)?;
    let mut most = 0;
    for at in board.size().positions() {
        for near in board.neighbours4_where(at, |&colour| colour != board[at]) {
            let mut swapped = board.clone();
            swapped.swap(at, near);
            most = most.max(longest_in_rows(&swapped)).max(longest_in_rows(&swapped.transposed()));
        }
    }
    Ok(most)
}

fn longest_in_rows(board: &Grid<char>) -> usize {
    let runs = board.rows().flat_map(|row| row.chunk_by(|one, next| one == next));
    runs.map(<[char]>::len).max().unwrap_or(0)
}
