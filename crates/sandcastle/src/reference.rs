//! The rules followed literally: every wave looks at every cell.

use grid_core::{Grid, Position, Solution};
use itertools::Itertools;

pub fn solve(start: &Grid<i32>) -> Solution {
    let size = start.size();
    let mut sand = start.clone();
    let mut trace = Grid::filled(size, 0);
    let mut waves = 0;
    loop {
        let falls = |&at: &Position| {
            let empty: i32 = size.neighbours8(at).map(|near| i32::from(sand[near] == 0)).sum();
            empty >= sand[at]
        };
        let taken = size.positions().filter(|&at| sand[at] != 0).filter(falls).collect_vec();
        if taken.is_empty() {
            return Solution { answer: u64::from(waves), trace };
        }
        waves += 1;
        for at in taken {
            sand[at] = 0;
            trace[at] = waves;
        }
    }
}
