//! The rules, literally: break no wall, or each wall in turn, and search the map every time.

use grid_core::{Frames, Position, ScanError, Scanner, distances, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let size = map.size();

    let fewest_steps = |broken: Option<Position>| {
        let is_open = |&at: &Position| map[at] == '0' || broken == Some(at);
        distances(size, [(0, 0)], |at| size.neighbours4(at).filter(is_open))[size.far_corner()]
    };
    let choices = map.find_all(&'1').map(Some).chain([None]);
    Ok(or_minus_one(choices.filter_map(fewest_steps).min().map(|steps| steps + 1)))
}
