//! The rules, literally: each bomb remembers the second at which it explodes.

use grid_core::{Frames, Grid, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<Grid<char>, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let seconds: u32 = input.number()?;
    let mut bombs = input.char_grid(rows, cols)?.map(|cell| (cell == 'O').then_some(3));
    for second in 1..=seconds {
        if second.is_multiple_of(2) {
            bombs = bombs.map(|bomb| bomb.or(Some(second + 3)));
        }
        for at in bombs.find_all(&Some(second)).collect_vec() {
            for cleared in bombs.size().neighbours4(at).chain([at]) {
                bombs[cleared] = None;
            }
        }
    }
    Ok(bombs.map(|bomb| if bomb.is_some() { 'O' } else { '.' }))
}
