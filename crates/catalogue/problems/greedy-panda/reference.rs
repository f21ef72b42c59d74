//! The rules, literally: try every walk from every cell.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let bamboo = input.number_grid(n, n)?;
    Ok(bamboo.size().positions().map(|at| longest_walk(&bamboo, at)).max().unwrap_or(0))
}

fn longest_walk(bamboo: &Grid<u32>, at: Position) -> u32 {
    let fuller = bamboo.size().neighbours4(at).filter(|&near| bamboo[near] > bamboo[at]);
    1 + fuller.map(|near| longest_walk(bamboo, near)).max().unwrap_or(0)
}
