//! The rules, literally: each hour, find the outside air afresh, and melt the cheese beside it.

use grid_core::{Frames, Position, ScanError, Scanner, distances};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut board = input.char_grid(rows, cols)?;
    let size = board.size();

    let mut hours = 0;
    let mut last_cells = 0;
    while board.cells().contains(&'1') {
        let outside =
            distances(size, [(0, 0)], |at| size.neighbours4(at).filter(|&near| board[near] == '0'));
        let touches_air = |&at: &Position| size.neighbours4(at).any(|near| outside[near].is_some());
        let melting: Vec<Position> = board.find_all(&'1').filter(touches_air).collect();
        hours += 1;
        last_cells = melting.len();
        for at in melting {
            board[at] = '0';
        }
    }
    Ok(format!("{hours}\n{last_cells}"))
}
