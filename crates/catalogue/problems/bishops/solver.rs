//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1799>
//!
//! Backtracking: each rising diagonal (/) gets one bishop or none, on a falling diagonal (\) that is
//! still free. Light and dark cells share no diagonal, so search each colour alone. That adds the
//! two running times, where one search would multiply them.

use grid_core::{Frames, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let board = input.char_grid(n, n)?.translated("01", "#.");

    frames.legend(". allowed, # forbidden, B bishop");
    let mut bishops = Vec::new();
    for (parity, colour) in ["light", "dark"].into_iter().enumerate() {
        // Along a rising diagonal, row + col stays the same. Its parity is the colour.
        let mut diagonals = vec![Vec::new(); n];
        for (row, col) in board.find_all(&'.').filter(|(row, col)| (row + col) % 2 == parity) {
            let sum = row + col;
            diagonals[sum / 2].push((row, col));
        }
        let mut best = Vec::new();
        place(&diagonals, &mut Vec::new(), &mut best);
        frames.show(format_args!("{colour} cells: {}", best.len()), || {
            board.marked(best.iter().copied(), 'B')
        });
        bishops.extend(best);
    }
    let count = bishops.len();
    frames.show(format_args!("together: {count}"), || board.marked(bishops, 'B'));
    Ok(count)
}

/// Adds bishops on these rising `diagonals` in every way, and keeps the longest list in `best`.
fn place(diagonals: &[Vec<Position>], placed: &mut Vec<Position>, best: &mut Vec<Position>) {
    // Even a bishop on every remaining diagonal would not beat the best so far.
    if placed.len() + diagonals.len() <= best.len() {
        return;
    }
    let Some((diagonal, later)) = diagonals.split_first() else {
        best.clone_from(placed);
        return;
    };
    for &at in diagonal {
        if !placed.iter().any(|&bishop| share_falling_diagonal(bishop, at)) {
            placed.push(at);
            place(later, placed, best);
            placed.pop();
        }
    }
    place(later, placed, best);
}

/// Along a falling diagonal, row - col stays the same. Adding instead avoids negative numbers.
fn share_falling_diagonal(one: Position, other: Position) -> bool {
    one.0 + other.1 == other.0 + one.1
}
