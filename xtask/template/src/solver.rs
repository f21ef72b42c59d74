//! Finds each cell's distance from the nearest empty one, in two passes.
//!
//! A shortest way can make all its moves down and right first, and then those up and left.
//! So one pass forwards and one backwards find it: O(rows × cols) time.

use grid_core::Grid;

use crate::Figure;

/// The number of steps until no cell is filled.
pub fn solve(figure: &Figure) -> u64 {
    trace(figure).cells().iter().copied().max().unwrap_or(0).into()
}

/// The step that removes each cell, or 0 if it is empty.
pub fn trace(figure: &Figure) -> Grid<u32> {
    let size = figure.filled.size();
    // The border is one step from the edge at most, so it is settled already.
    let mut steps = figure.filled.map(u32::from);
    let (rows, cols) = (1..size.rows() - 1, 1..size.cols() - 1);
    for row in rows.clone() {
        for col in cols.clone() {
            steps[(row, col)] *= 1 + steps[(row - 1, col)].min(steps[(row, col - 1)]);
        }
    }
    for row in rows.rev() {
        for col in cols.clone().rev() {
            let from_behind = 1 + steps[(row + 1, col)].min(steps[(row, col + 1)]);
            steps[(row, col)] = steps[(row, col)].min(from_behind);
        }
    }
    steps
}
