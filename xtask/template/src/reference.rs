//! The rules followed literally: every step looks at every cell.

use grid_core::{Grid, Position, Solution};
use itertools::Itertools;

pub fn solve(start: &Grid<i32>) -> Solution {
    let size = start.size();
    let (mut filled, mut trace) = (start.clone(), Grid::filled(size, 0));
    let mut steps = 0;
    while filled.cells().contains(&1) {
        steps += 1;
        let is_exposed =
            |&at: &Position| size.neighbours4(at).map(|near| filled[near]).sum::<i32>() < 4;
        for at in size.positions().filter(|&at| filled[at] == 1).filter(is_exposed).collect_vec() {
            (filled[at], trace[at]) = (0, steps);
        }
    }
    Solution { answer: u64::from(steps), trace }
}
