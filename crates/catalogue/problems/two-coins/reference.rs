//! The rules, literally: try every sequence of up to ten presses.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner, or_minus_one};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;
    let coins = input.promised(board.find_all(&'o').collect_array(), "there are two coins")?;
    Ok(or_minus_one((1..=10).find(|&presses| can_drop_one(&board, coins, presses))))
}

fn can_drop_one(board: &Grid<char>, coins: [Position; 2], presses: u32) -> bool {
    if presses == 0 {
        return false;
    }
    Direction::ALL.into_iter().any(|button| {
        let pushed = coins.map(|coin| {
            let next = board.size().step(coin, button)?;
            Some(if board[next] == '#' { coin } else { next })
        });
        match pushed {
            [Some(first), Some(second)] => can_drop_one(board, [first, second], presses - 1),
            [None, None] => false,
            _ => true,
        }
    })
}
