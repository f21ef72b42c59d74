//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/12100>
//!
//! Try all 4⁵ sequences of moves. Read each line from the side that it slides to, so that one
//! function serves all four directions.

use std::iter::once;

use grid_core::{Direction, Frames, Grid, ScanError, Scanner};

const MOVES: u32 = 5;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let board = input.number_grid(n, n)?;
    let largest = largest_block(&board, MOVES);
    if frames.is_watched() {
        show_moves(board, largest, frames);
    }
    Ok(largest)
}

/// Blocks never shrink, so it does no harm to use all the `moves`.
fn largest_block(board: &Grid<u32>, moves: u32) -> u32 {
    if moves == 0 {
        return board.cells().iter().copied().fold(0, u32::max);
    }
    let after = |direction| largest_block(&slid(board, direction), moves - 1);
    Direction::ALL.into_iter().map(after).fold(0, u32::max)
}

fn slid(board: &Grid<u32>, direction: Direction) -> Grid<u32> {
    let size = board.size();
    let mut after = Grid::filled(size, 0);
    for front in size.border().filter(|&at| size.step(at, direction).is_none()) {
        let line = || once(front).chain(size.ray(front, direction.reversed()));
        let mut blocks = line().map(|at| board[at]).filter(|&block| block != 0).peekable();
        for at in line() {
            let Some(block) = blocks.next() else { break };
            // A merge uses up both blocks, so their sum cannot merge again.
            let merges = blocks.next_if_eq(&block).is_some();
            after[at] = if merges { 2 * block } else { block };
        }
    }
    after
}

/// Shows a shortest way to make the `largest` block.
fn show_moves(mut board: Grid<u32>, largest: u32, frames: &mut Frames) {
    frames.legend("0 empty, N block");
    frames.show("start", || &board);
    let needed = (0..MOVES).find(|&moves| largest_block(&board, moves) == largest).unwrap_or(MOVES);
    for moves in 1..=needed {
        let is_best = |&direction: &Direction| {
            largest_block(&slid(&board, direction), needed - moves) == largest
        };
        let direction = Direction::ALL.into_iter().find(is_best).expect("some move leads there");
        board = slid(&board, direction);
        frames.show(format_args!("move {moves}: {direction:?}"), || &board);
    }
    frames.show(format_args!("largest: {largest}"), || {
        board.map(|block| if block == largest { block } else { 0 })
    });
}
