//! The rules followed literally: fill everything to the brim, and let water run
//! to lower neighbours until none moves.

use grid_core::{Grid, Solution};
use itertools::Itertools;

pub fn solve(ground: &Grid<i32>) -> Solution {
    let size = ground.size();
    let inner = size.positions().filter(|&at| size.inset(at) > 0).collect_vec();
    let mut surface =
        Grid::from_fn(size, |at| if size.inset(at) == 0 { ground[at] } else { i32::MAX });
    let mut moved = true;
    while moved {
        moved = false;
        for &at in &inner {
            for near in size.neighbours4(at) {
                let drained = surface[near].max(ground[at]);
                if drained < surface[at] {
                    (surface[at], moved) = (drained, true);
                }
            }
        }
    }
    let trace = Grid::from_fn(size, |at| surface[at].abs_diff(ground[at]));
    Solution { answer: trace.cells().iter().copied().map(u64::from).sum(), trace }
}
