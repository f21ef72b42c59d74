//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/16954>
//!
//! Keep all the cells on which the player can be, second by second. This is a BFS over (cell, time):
//! coming back to a cell can help. After 8 seconds no wall is left, so whoever survives can win.

use grid_core::{Frames, Position, ScanError, Scanner};
use itertools::Itertools;

const SIDE: usize = 8;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u8, ScanError> {
    let mut board = input.char_grid(SIDE, SIDE)?;
    let mut places: Vec<Position> = vec![(SIDE - 1, 0)];

    frames.legend(". empty, # wall, o where the player can be, X hit by a wall, G goal");
    frames.show("start", || board.marked(places.clone(), 'o'));
    let mut second = 0;
    while board.cells().contains(&'#') {
        second += 1;
        let steps = places.iter().flat_map(|&at| board.neighbours8(at).chain([at]));
        let stepped = steps.filter(|&at| board[at] == '.').unique().collect_vec();
        frames.show(format_args!("second {second}; the player steps"), || {
            board.marked(stepped.clone(), 'o')
        });
        board.cells_mut().rotate_right(SIDE);
        board.cells_mut()[..SIDE].fill('.');
        places = stepped.iter().copied().filter(|&at| board[at] == '.').collect();

        frames.show(format_args!("second {second}; the walls fall"), || {
            board.marked(stepped, 'X').marked(places.clone(), 'o')
        });
        if places.is_empty() {
            return Ok(0);
        }
    }
    frames.show("all clear", || board.marked(places, 'o').marked([(0, SIDE - 1)], 'G'));
    Ok(1)
}
