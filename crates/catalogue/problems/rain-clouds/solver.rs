//! Four clouds start at the bottom left of a grid of baskets, whose opposite edges are joined. In
//! each move they drift and rain 1. Then each basket under them gains 1 for each diagonal neighbour
//! that holds water, and every other basket that holds 2 or more turns 2 into a new cloud. Print
//! the water that is left.
//! Statement: <https://acmicpc.net/problem/21610>
//!
//! Follow the rules in order: O(moves × n²) time. Only the drift wraps round the edges.

use grid_core::{Frames, Grid, Offset, ScanError, Scanner};

/// Clockwise from the left, as the input numbers them.
const DRIFTS: [Offset; 8] = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
const DIAGONALS: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let moves: usize = input.number()?;
    let mut water: Grid<usize> = input.number_grid(n, n)?;

    frames.legend("* new cloud, N water");
    let size = water.size();
    let mut clouds = vec![(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)];
    for number in 1..=moves {
        frames.show(format_args!("clouds {number}"), || water.marked(clouds.iter().copied(), '*'));
        let (down, right) = DRIFTS[input.number::<usize>()? - 1];
        let distance: isize = input.number()?;

        let mut has_rained = Grid::filled(size, false);
        for &cloud in &clouds {
            let at = size.wrapping_step(cloud, (down * distance, right * distance));
            has_rained[at] = true;
            water[at] += 1;
        }
        for at in has_rained.find_all(&true) {
            water[at] += size.neighbours(at, &DIAGONALS).filter(|&near| water[near] > 0).count();
        }
        clouds = has_rained.find_all(&false).filter(|&at| water[at] >= 2).collect();
        for &at in &clouds {
            water[at] -= 2;
        }
        frames.show(format_args!("after move {number}"), || &water);
    }
    let left = water.cells().iter().sum();
    frames.show(format_args!("water left: sum {left}"), || &water);
    Ok(left)
}
