//! The rules, literally: walk from each cell, and build a shelter where a walk meets itself before
//! it has come to one.

use std::collections::HashSet;

use grid_core::{Direction, Frames, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let arrows = input.char_grid(rows, cols)?;
    let size = arrows.size();

    let mut shelters = HashSet::new();
    for start in size.positions() {
        let mut walked = HashSet::new();
        let mut at = start;
        while !shelters.contains(&at) && walked.insert(at) {
            let direction = match arrows[at] {
                'U' => Direction::Up,
                'D' => Direction::Down,
                'L' => Direction::Left,
                _ => Direction::Right,
            };
            at = input.promised(size.step(at, direction), "no arrow points off the map")?;
        }
        shelters.insert(at);
    }
    Ok(shelters.len())
}
