//! The rules, literally: walk every route, one by one.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u64, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let heights = input.number_grid(rows, cols)?;
    Ok(routes_from(&heights, (0, 0)))
}

fn routes_from(heights: &Grid<u16>, at: Position) -> u64 {
    if at == heights.size().far_corner() {
        return 1;
    }
    let lower = heights.size().neighbours4(at).filter(|&near| heights[near] < heights[at]);
    lower.map(|near| routes_from(heights, near)).sum()
}
