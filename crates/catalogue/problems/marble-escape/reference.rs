//! The rules, literally: keep every board that so many tilts can give, and move the marbles on it
//! one cell at a time.

use std::collections::HashSet;

use grid_core::{Direction, Frames, Grid, ScanError, Scanner};
use itertools::iproduct;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<i32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut boards = HashSet::from([input.char_grid(rows, cols)?]);
    for tilts in 1..=10 {
        boards = iproduct!(&boards, Direction::ALL)
            .map(|(board, direction)| tilted(board.clone(), direction))
            .filter(|board| board.find(&'B').is_some())
            .collect();
        if boards.iter().any(|board| board.find(&'R').is_none()) {
            return Ok(tilts);
        }
    }
    Ok(-1)
}

fn tilted(mut board: Grid<char>, direction: Direction) -> Grid<char> {
    loop {
        let before = board.clone();
        for marble in ['R', 'B'] {
            let Some(at) = board.find(&marble) else { continue };
            let next = board.size().step(at, direction).expect("the board has walls");
            match board[next] {
                '.' => board.swap(at, next),
                'O' => board[at] = '.',
                _ => {}
            }
        }
        if board == before {
            return board;
        }
    }
}
