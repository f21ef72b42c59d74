//! The rules followed literally: every hour floods the outside air anew and looks at every cell.

use grid_core::{Grid, Position};
use itertools::Itertools;

use crate::Tray;

pub fn solve(tray: &Tray) -> u64 {
    trace(tray).cells().iter().copied().max().unwrap_or(0).into()
}

pub fn trace(tray: &Tray) -> Grid<u32> {
    let size = tray.cheese.size();
    let mut cheese = tray.cheese.map(i32::from);
    let mut trace = Grid::filled(size, 0);
    let mut hours = 0;
    while cheese.cells().contains(&1) {
        hours += 1;
        let air = outside_air(&cheese);
        // Counted from 4 down, so that sides beyond the grid count as air.
        let sides_on_air =
            |at: Position| 4 - size.neighbours4(at).filter(|&near| !air[near]).count();
        for at in size.positions() {
            if cheese[at] == 1 && sides_on_air(at) >= 2 {
                cheese[at] = 0;
                trace[at] = hours;
            }
        }
    }
    trace
}

pub fn outside_air(cheese: &Grid<i32>) -> Grid<bool> {
    let mut air = Grid::filled(cheese.size(), false);
    let mut pending = cheese.size().border().collect_vec();
    while let Some(at) = pending.pop() {
        if cheese[at] == 0 && !air[at] {
            air[at] = true;
            pending.extend(cheese.size().neighbours4(at));
        }
    }
    air
}
