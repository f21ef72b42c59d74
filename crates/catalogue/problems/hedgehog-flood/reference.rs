//! The rules, literally: minute by minute, mark every cell that floods, and every cell on which the
//! hedgehog can stand.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut forest = input.char_grid(rows, cols)?;
    let size = forest.size();

    let mut minutes = 0;
    while forest.cells().contains(&'D') {
        let is_beside = |at, cell| size.neighbours4(at).any(|near| forest[near] == cell);
        let next = Grid::from_fn(size, |at| match forest[at] {
            '.' | 'S' if is_beside(at, '*') => '*',
            '.' | 'D' if is_beside(at, 'S') => 'S',
            cell => cell,
        });
        if next == forest {
            return Ok("KAKTUS".to_owned());
        }
        forest = next;
        minutes += 1;
    }
    Ok(minutes.to_string())
}
