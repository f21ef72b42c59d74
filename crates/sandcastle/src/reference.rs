//! The rules followed literally: every wave looks at every cell.

use grid_core::{Grid, Position};
use itertools::Itertools;

use crate::Castle;

pub fn solve(castle: &Castle) -> u64 {
    trace(castle).cells().iter().copied().max().unwrap_or(0).into()
}

pub fn trace(castle: &Castle) -> Grid<u32> {
    let size = castle.strengths.size();
    let mut sand = castle.strengths.map(i32::from);
    let mut trace = Grid::filled(size, 0);
    let mut waves = 0;
    loop {
        let falls = |&at: &Position| {
            let empty: i32 = size.neighbours8(at).map(|near| i32::from(sand[near] == 0)).sum();
            empty >= sand[at]
        };
        let taken = size.positions().filter(|&at| sand[at] != 0).filter(falls).collect_vec();
        if taken.is_empty() {
            return trace;
        }
        waves += 1;
        for at in taken {
            sand[at] = 0;
            trace[at] = waves;
        }
    }
}
