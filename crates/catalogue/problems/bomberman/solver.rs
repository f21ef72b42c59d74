//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/16918>
//!
//! No timers are needed. At an even second the board is full. At the next, the bombs that were
//! there before it filled up explode, and only cells out of their reach keep a bomb. It takes
//! O(seconds × rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<Grid<char>, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let seconds: u32 = input.number()?;
    let mut board = input.char_grid(rows, cols)?;

    frames.legend(". empty, N bomb with N seconds left, * bomb that explodes, + bomb that is cleared and does not explode");
    frames.show("second 0", || board.translated("O", "3"));
    frames.show("second 1: he waits", || board.translated("O", "2"));
    let full = Grid::filled(board.size(), 'O');
    for second in 2..=seconds {
        if second % 2 == 1 {
            let mut survivors = full.clone();
            for bomb in board.find_all(&'O') {
                survivors[bomb] = '.';
                for near in board.neighbours4(bomb) {
                    survivors[near] = '.';
                }
            }
            frames.show(format_args!("second {second}: explosions"), || {
                survivors.translated("O.", "2+").marked(board.find_all(&'O'), '*')
            });
            board = survivors;
        } else {
            frames
                .show(format_args!("second {second}: he plants"), || board.translated("O.", "13"));
        }
    }
    Ok(if seconds % 2 == 1 { board } else { full })
}
