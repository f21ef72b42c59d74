//! The rules, literally: take all three kinds of step, and keep every total that a walk can have in
//! each room, not only the best.

use std::collections::BTreeSet;

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let candy: Grid<u32> = input.number_grid(rows, cols)?;

    let size = candy.size();
    let mut totals = Grid::from_fn(size, |_| BTreeSet::new());
    totals[(0, 0)].insert(candy[(0, 0)]);
    for at in size.positions() {
        let so_far = totals[at].clone();
        for next in size.neighbours(at, &[(1, 0), (0, 1), (1, 1)]) {
            totals[next].extend(so_far.iter().map(|total| total + candy[next]));
        }
    }
    Ok(*totals[size.far_corner()].last().expect("some walk gets there"))
}
