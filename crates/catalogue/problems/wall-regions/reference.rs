//! The rules, literally: search the map from each wall in turn.

use grid_core::{Frames, Grid, ScanError, Scanner, reachable};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<Grid<usize>, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let size = map.size();

    let mut digits = Grid::filled(size, 0);
    for wall in map.find_all(&'1') {
        let floor_beside = |at| map.neighbours4_where(at, |&cell| cell == '0');
        let is_reached = reachable(size, [wall], floor_beside);
        digits[wall] = is_reached.find_all(&true).count() % 10;
    }
    Ok(digits)
}
