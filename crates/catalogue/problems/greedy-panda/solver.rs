//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1937>
//!
//! Take the cells from the fullest down. By a cell's turn, the longest walks from its fuller
//! neighbours are known. The sorting takes O(n² × log(n)) time.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter::successors;

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let bamboo: Grid<u32> = input.number_grid(n, n)?;

    let size = bamboo.size();
    let mut longest = Grid::filled(size, 0);
    let cells = bamboo.iter().map(|(at, &amount)| (amount, at));
    for (amount, at) in cells.sorted_unstable_by_key(|&(amount, _)| Reverse(amount)) {
        let fuller = bamboo.neighbours4_where(at, |&near| near > amount);
        longest[at] = 1 + fuller.map(|near| longest[near]).max().unwrap_or(0);
    }
    let start = size.positions().max_by_key(|&at| longest[at]).unwrap_or_default();

    show(frames, &bamboo, &longest, start);
    Ok(longest[start])
}

fn show(frames: &mut Frames, bamboo: &Grid<u32>, longest: &Grid<u32>, start: Position) {
    frames.legend(". off the walk, N bamboo or cells of a walk (as the frame's heading says)");
    frames.show("bamboo", || bamboo);
    frames.show("longest from here", || longest);
    frames.show(format_args!("bamboo on a walk of {}", longest[start]), || {
        let onward = |&at: &Position| {
            let fuller = bamboo.neighbours4_where(at, |&near| near > bamboo[at]);
            fuller.max_by_key(|&near| longest[near])
        };
        let walk: HashSet<Position> = successors(Some(start), onward).collect();
        bamboo.marked(bamboo.size().positions().filter(|at| !walk.contains(at)), '.')
    });
}
