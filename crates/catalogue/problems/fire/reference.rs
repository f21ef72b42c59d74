//! The rules, literally: minute by minute, mark every cell that burns, and every cell on which the
//! person can stand.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut maze = input.char_grid(rows, cols)?;
    let size = maze.size();

    let mut minute = 1;
    while size.border().all(|at| maze[at] != 'J') {
        let is_beside = |at, cell| size.neighbours4(at).any(|near| maze[near] == cell);
        let next = Grid::from_fn(size, |at| match maze[at] {
            '.' | 'J' if is_beside(at, 'F') => 'F',
            '.' if is_beside(at, 'J') => 'J',
            cell => cell,
        });
        if next == maze {
            return Ok("IMPOSSIBLE".to_owned());
        }
        maze = next;
        minute += 1;
    }
    Ok(minute.to_string())
}
