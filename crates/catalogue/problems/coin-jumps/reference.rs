//! The rules, literally: list every cell that the coin can be on, jump after jump.

use grid_core::{Frames, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;
    let size = board.size();
    let mut places = vec![(0, 0)];
    for jumps in 1..=size.cells() {
        let landings = places.into_iter().flat_map(|at| {
            let length = isize::from(board[at] as u8 - b'0');
            [(-length, 0), (length, 0), (0, -length), (0, length)].map(|jump| size.step(at, jump))
        });
        places = landings.flatten().filter(|&at| board[at] != 'H').unique().collect();
        if places.is_empty() {
            return Ok(jumps.to_string());
        }
    }
    // The coin has been on more cells than there are, so it has been on one twice.
    Ok("-1".to_owned())
}
