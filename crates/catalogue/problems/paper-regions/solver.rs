//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2583>
//!
//! Paint the rectangles, and flood fill the rest: O(k × rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, regions};
use itertools::{Itertools, iproduct};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let size = input.size(rows, cols)?;
    let mut is_covered = Grid::filled(size, false);
    for _ in 0..input.number::<usize>()? {
        let left: usize = input.number()?;
        let bottom: usize = input.number()?;
        let right = input.number()?;
        let top: usize = input.number()?;
        // Rows count downwards, and y upwards.
        for at in iproduct!(rows - top..rows - bottom, left..right) {
            is_covered[at] = true;
        }
    }
    let uncovered = regions(size, |at| !is_covered[at], |at| size.neighbours4(at));
    input.promise(!uncovered.sizes.is_empty(), "the rectangles leave a cell uncovered")?;

    frames.legend(". covered, a the first region (b the next and so on)");
    frames.show("regions", || uncovered.picture());
    Ok(format!("{}\n{}", uncovered.sizes.len(), uncovered.sizes.iter().sorted().join(" ")))
}
