//! The rules, literally: look at every tomato each day, until none ripens.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<i32, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let mut tray: Grid<i8> = input.number_grid(rows, cols)?;
    let size = tray.size();

    let mut day = 0;
    while tray.cells().contains(&0) {
        let is_beside_ripe = |&at: &Position| size.neighbours4(at).any(|near| tray[near] == 1);
        let ripening: Vec<Position> = tray.find_all(&0).filter(is_beside_ripe).collect();
        if ripening.is_empty() {
            return Ok(-1);
        }
        for at in ripening {
            tray[at] = 1;
        }
        day += 1;
    }
    Ok(day)
}
