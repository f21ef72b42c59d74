//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/16197>
//!
//! BFS over the places of both coins together. Each pair of cells is taken once, so the time is
//! O((rows × cols)²) at most.

use std::collections::{HashSet, VecDeque};

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner};
use itertools::Itertools;

const MOST_PRESSES: usize = 10;

type Coins = [Position; 2];

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;
    let start = input.promised(board.find_all(&'o').collect_array(), "there are two coins")?;

    frames.legend(". empty, # wall, o coin, + where a coin can be");
    frames.show("start", || &board);
    let mut seen: HashSet<Coins> = HashSet::from([start]);
    // Each entry has the buttons that led to it. There are so few that copying them is cheap.
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((coins, earlier)) = queue.pop_front() {
        if earlier.len() == MOST_PRESSES {
            frames.show("10 presses are too few", || board.marked(seen.into_iter().flatten(), '+'));
            return Ok("-1".to_owned());
        }
        for button in Direction::ALL {
            let mut buttons = earlier.clone();
            buttons.push(button);
            match coins.map(|coin| pushed(&board, coin, button)) {
                [Some(first), Some(second)] => {
                    if seen.insert([first, second]) {
                        queue.push_back(([first, second], buttons));
                    }
                }
                // Both fall, and this try is lost.
                [None, None] => {}
                [Some(_), None] | [None, Some(_)] => {
                    show_presses(frames, &board, start, &buttons);
                    return Ok(buttons.len().to_string());
                }
            }
        }
    }
    frames.show("neither can fall alone", || board.marked(seen.into_iter().flatten(), '+'));
    Ok("-1".to_owned())
}

/// Where a coin is after a press, unless it falls off.
fn pushed(board: &Grid<char>, coin: Position, button: Direction) -> Option<Position> {
    let next = board.size().step(coin, button)?;
    Some(if board[next] == '#' { coin } else { next })
}

/// Shows a frame after each press.
fn show_presses(frames: &mut Frames, board: &Grid<char>, start: Coins, buttons: &[Direction]) {
    if frames.is_watched() {
        let mut coins = start.to_vec();
        for (press, &button) in (1..).zip(buttons) {
            coins = coins.iter().filter_map(|&coin| pushed(board, coin, button)).collect();
            let fall = if coins.len() == 1 { "; one coin falls" } else { "" };
            frames.show(format_args!("press {press}: {button:?}{fall}"), || {
                board.translated("o", ".").marked(coins.clone(), 'o')
            });
        }
    }
}
