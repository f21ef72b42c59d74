//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1018>
//!
//! Try every square with both chessboards, because it may be best to repaint the top left cell too.
//! That is at most 43 × 43 × 2 tries of 64 cells each.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::iproduct;

const SIDE: usize = 8;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;

    let corners = iproduct!(0..=rows - SIDE, 0..=cols - SIDE);
    let (corner, colour) = iproduct!(corners, ['W', 'B'])
        .min_by_key(|&(corner, colour)| wrong_cells(&board, corner, colour).count())
        .expect("the board has room for a square");
    let repainted = wrong_cells(&board, corner, colour).count();

    show(frames, &board, corner, colour, repainted);
    Ok(repainted)
}

fn square((top, left): Position) -> impl Iterator<Item = Position> {
    iproduct!(top..top + SIDE, left..left + SIDE)
}

/// The cells of the square at `corner` that differ from a chessboard. That chessboard has `colour`
/// wherever the row and the column add up to an even number.
fn wrong_cells(
    board: &Grid<char>,
    corner: Position,
    colour: char,
) -> impl Iterator<Item = Position> + '_ {
    square(corner).filter(move |&(row, col)| {
        let should_have_colour = (row + col) % 2 == 0;
        let has_colour = board[(row, col)] == colour;
        has_colour != should_have_colour
    })
}

fn show(frames: &mut Frames, board: &Grid<char>, corner: Position, colour: char, repainted: usize) {
    frames.legend("W white, B black, . cut away, * repainted");
    frames.show("board", || board);
    frames.show(format_args!("best square: {repainted} repainted"), || {
        let mut picture = board.map(|_| '.');
        for at in square(corner) {
            picture[at] = board[at];
        }
        picture.marked(wrong_cells(board, corner, colour), '*')
    });
}
