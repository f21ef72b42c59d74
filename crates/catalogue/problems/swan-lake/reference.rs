//! The rules, literally: each day, see whether the swans can meet, and then melt the whole lake once.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, distances};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut lake = input.char_grid(rows, cols)?;
    let size = lake.size();
    let swans: Vec<Position> = lake.find_all(&'L').collect();

    let mut day = 0;
    loop {
        let water_beside = |at| size.neighbours4(at).filter(|&near| lake[near] != 'X');
        if distances(size, [swans[0]], water_beside)[swans[1]].is_some() {
            return Ok(day);
        }
        lake = Grid::from_fn(size, |at| if water_beside(at).count() > 0 { '.' } else { lake[at] });
        day += 1;
    }
}
