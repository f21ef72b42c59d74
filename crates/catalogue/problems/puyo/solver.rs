//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/11559>
//!
//! A flood fill in each round. Nothing falls until every group has been found.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, regions};
use itertools::Itertools;

const ROWS: usize = 12;
const COLS: usize = 6;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let mut well = input.char_grid(ROWS, COLS)?;
    input.promise(well == fallen(&well), "no piece has an empty cell below it")?;

    frames.legend(". empty, R red, G green, B blue, P purple, Y yellow, * popping");
    frames.show("start", || &well);
    let mut rounds = 0;
    loop {
        let popping = popping_cells(&well);
        if popping.is_empty() {
            frames.show(format_args!("no group of 4 or more; rounds: {rounds}"), || &well);
            return Ok(rounds);
        }
        rounds += 1;
        frames.show(
            format_args!("round {rounds}: all groups pop; pieces: {}", popping.len()),
            || well.marked(popping.clone(), '*'),
        );
        for at in popping {
            well[at] = '.';
        }
        well = fallen(&well);
        frames.show(format_args!("round {rounds}: the rest fall"), || &well);
    }
}

/// The pieces that are in a group of four or more.
fn popping_cells(well: &Grid<char>) -> Vec<Position> {
    let size = well.size();
    let same_colour = |at| well.neighbours4_where(at, |&near| near == well[at]);
    let groups = regions(size, |at| well[at] != '.', same_colour);
    let pops = |at| groups.labels[at].is_some_and(|group| groups.sizes[group] >= 4);
    size.positions().filter(|&at| pops(at)).collect_vec()
}

/// The well with each column's pieces stacked from the bottom, in the same order.
fn fallen(well: &Grid<char>) -> Grid<char> {
    let mut after = Grid::filled(well.size(), '.');
    for (col, column) in well.columns().enumerate() {
        let pieces = column.rev().filter(|&&cell| cell != '.');
        for (height, &piece) in pieces.enumerate() {
            after[(ROWS - 1 - height, col)] = piece;
        }
    }
    after
}
