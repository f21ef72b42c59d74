//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2563>
//!
//! Subtracting the overlaps goes wrong where three papers meet. So treat the sheet as a grid of
//! unit cells, mark those under each paper, and count each cell once.

use grid_core::{Frames, Grid, ScanError, Scanner, Size};
use itertools::iproduct;

const SHEET_SIDE: usize = 100;
const PAPER_SIDE: usize = 10;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let mut layers = Grid::filled(input.size(SHEET_SIDE, SHEET_SIDE)?, 0_u32);
    for _ in 0..input.number::<usize>()? {
        let left: usize = input.number()?;
        let bottom: usize = input.number()?;
        for at in iproduct!(bottom..bottom + PAPER_SIDE, left..left + PAPER_SIDE) {
            layers[at] += 1;
        }
    }
    let area = layers.cells().iter().filter(|&&papers| papers > 0).count();

    frames.legend(". bare, N papers on the cell");
    frames.show(format_args!("covered: {area}"), || picture(&layers));
    Ok(area)
}

/// The sheet from its bottom left corner, as far as the papers reach.
fn picture(layers: &Grid<u32>) -> Grid<String> {
    let covered = || layers.size().positions().filter(|&at| layers[at] > 0);
    let top = covered().map(|(y, _)| y).max().unwrap_or(0);
    let right = covered().map(|(_, x)| x).max().unwrap_or(0);
    let size = Size::new(top + 1, right + 1).expect("a part of the sheet");
    // Rows count downwards, and y upwards.
    Grid::from_fn(size, |(row, col)| match layers[(top - row, col)] {
        0 => ".".to_owned(),
        papers => papers.to_string(),
    })
}
