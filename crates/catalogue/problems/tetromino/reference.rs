//! The rules, literally: grow every group of four cells that are joined by their sides.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let paper = input.number_grid(rows, cols)?;
    Ok(paper.size().positions().map(|at| best_sum(&paper, &[at])).max().unwrap_or(0))
}

/// The largest sum of a tetromino that covers these cells.
fn best_sum(paper: &Grid<u32>, cells: &[Position]) -> u32 {
    if cells.len() == 4 {
        return cells.iter().map(|&at| paper[at]).sum();
    }
    let beside = cells.iter().flat_map(|&at| paper.size().neighbours4(at));
    let free = beside.filter(|near| !cells.contains(near));
    free.map(|near| best_sum(paper, &[cells, &[near]].concat())).max().unwrap_or(0)
}
