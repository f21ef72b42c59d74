//! Count the routes from the top left of a map to the bottom right on which every step, to any
//! side, goes to a lower cell.
//!
//! Take the cells from the highest down. By a cell's turn all its routes are known, and it passes
//! them on to its lower neighbours. The sorting takes O(cells × log(cells)) time.

use std::cmp::Reverse;

use grid_core::{Frames, Grid, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u64, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let heights: Grid<u16> = input.number_grid(rows, cols)?;

    let size = heights.size();
    let mut routes = Grid::filled(size, 0_u64);
    routes[(0, 0)] = 1;
    for at in size.positions().sorted_by_key(|&at| Reverse(heights[at])) {
        for lower in size.neighbours4(at).filter(|&near| heights[near] < heights[at]) {
            routes[lower] = routes[lower].saturating_add(routes[at]);
        }
    }
    let answer = routes[size.far_corner()];
    input.promise(answer <= 1_000_000_000, "there are at most a billion routes")?;

    frames.legend("N height or routes from the start: see the title");
    frames.show("heights", || &heights);
    frames.show(format_args!("routes: {answer}"), || &routes);
    Ok(answer)
}
