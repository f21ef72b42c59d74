//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1520>
//!
//! Take the cells that some route reaches, from the highest down. By a cell's turn all its routes are
//! known, and it passes them on to its lower neighbours. The heap takes O(cells × log(cells)) time.

use std::collections::BinaryHeap;

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u64, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let heights: Grid<u16> = input.number_grid(rows, cols)?;

    let size = heights.size();
    let mut routes = Grid::filled(size, 0_u64);
    routes[(0, 0)] = 1;
    let mut reached = BinaryHeap::from([(heights[(0, 0)], (0, 0))]);
    while let Some((height, at)) = reached.pop() {
        for lower in heights.neighbours4_where(at, |&near| near < height) {
            if routes[lower] == 0 {
                reached.push((heights[lower], lower));
            }
            routes[lower] = routes[lower].saturating_add(routes[at]);
        }
    }
    let answer = routes[size.far_corner()];
    input.promise(answer <= 1_000_000_000, "there are at most a billion routes")?;

    frames.legend("N height or routes from the start (as the frame's heading says)");
    frames.show("heights", || &heights);
    frames.show(format_args!("routes: {answer}"), || &routes);
    Ok(answer)
}
