//! The rules, literally: play every move, until the player stands at the top right or has nowhere
//! left to be.

use std::collections::HashSet;

use grid_core::{Frames, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u8, ScanError> {
    let board = input.char_grid(8, 8)?;
    let size = board.size();
    let mut walls: Vec<Position> = board.find_all(&'#').collect();
    let mut places = HashSet::from([(7, 0)]);
    while !places.is_empty() {
        places = places.iter().flat_map(|&at| size.neighbours8(at).chain([at])).collect();
        places.retain(|at| !walls.contains(at));
        if places.contains(&(0, 7)) {
            return Ok(1);
        }
        walls = walls.iter().filter_map(|&wall| size.step(wall, (1, 0))).collect();
        places.retain(|at| !walls.contains(at));
    }
    Ok(0)
}
