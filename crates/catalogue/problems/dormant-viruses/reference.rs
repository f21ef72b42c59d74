//! The rules, literally: for each choice, spread second by second until no cell is empty.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, or_minus_one};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let m = input.number()?;
    let lab = input.char_grid(n, n)?.translated("012", ".#v");
    let choices = lab.find_all(&'v').combinations(m);
    Ok(or_minus_one(choices.filter_map(|woken| seconds_to_fill(lab.clone(), woken)).min()))
}

fn seconds_to_fill(mut lab: Grid<char>, mut newest: Vec<Position>) -> Option<u32> {
    let mut seconds = 0;
    while !newest.is_empty() {
        for &at in &newest {
            lab[at] = 'V';
        }
        if !lab.cells().contains(&'.') {
            return Some(seconds);
        }
        let takes = |&cell: &char| cell == '.' || cell == 'v';
        newest = newest.iter().flat_map(|&at| lab.neighbours4_where(at, takes)).unique().collect();
        seconds += 1;
    }
    None
}
