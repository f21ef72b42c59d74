//! The rules, literally: draw the four sides of district 5, fill it, and share out the rest.
//! It tries the inequalities in order, so it agrees with the solver only where `promises.rs` holds.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::iproduct;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let people: Grid<u32> = input.number_grid(n, n)?;
    let mut least = u32::MAX;
    for (row, col, left, right) in iproduct!(0..n, 0..n, 1..n, 1..n) {
        if row + left + right < n && left <= col && col + right < n {
            least = least.min(gap(&people, (row, col), left, right));
        }
    }
    Ok(least)
}

fn gap(people: &Grid<u32>, (top_row, top_col): Position, left: usize, right: usize) -> u32 {
    let mut is_border = Grid::filled(people.size(), false);
    for step in 0..=left {
        is_border[(top_row + step, top_col - step)] = true;
        is_border[(top_row + right + step, top_col + right - step)] = true;
    }
    for step in 0..=right {
        is_border[(top_row + step, top_col + step)] = true;
        is_border[(top_row + left + step, top_col - left + step)] = true;
    }
    let bottom_col = top_col - left + right;
    let mut populations = [0; 5];
    for (row, marks) in is_border.rows().enumerate() {
        let first = marks.iter().position(|&mark| mark);
        let last = marks.iter().rposition(|&mark| mark);
        for col in 0..marks.len() {
            let district = if first <= Some(col) && Some(col) <= last {
                5
            } else if row < top_row + left && col <= top_col {
                1
            } else if row <= top_row + right && col > top_col {
                2
            } else if row >= top_row + left && col < bottom_col {
                3
            } else {
                4
            };
            populations[district - 1] += people[(row, col)];
        }
    }
    populations.sort_unstable();
    populations[4] - populations[0]
}
