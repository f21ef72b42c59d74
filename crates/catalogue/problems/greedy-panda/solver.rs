//! A panda starts anywhere, and moves by sides, each time to a cell with more bamboo. Count the
//! cells of its longest walk.
//!
//! Take the cells from the fullest down. By a cell's turn, the longest walks from its fuller
//! neighbours are known. The sorting takes O(n² × log(n)) time.

use std::cmp::Reverse;

use grid_core::{Frames, Grid, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let bamboo: Grid<u32> = input.number_grid(n, n)?;

    let size = bamboo.size();
    let mut longest = Grid::filled(size, 0);
    for at in size.positions().sorted_by_key(|&at| Reverse(bamboo[at])) {
        let fuller = size.neighbours4(at).filter(|&near| bamboo[near] > bamboo[at]);
        longest[at] = 1 + fuller.map(|near| longest[near]).max().unwrap_or(0);
    }
    frames.legend("N cells of the longest walk from here");
    frames.show("longest walks", || &longest);
    Ok(longest.cells().iter().copied().max().unwrap_or(0))
}
