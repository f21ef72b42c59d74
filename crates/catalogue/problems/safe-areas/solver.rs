//! Rain floods every cell up to some height. Print the most separate dry areas that any amount of
//! rain can leave, no rain at all included.
//!
//! The areas change only at heights that some cell has, so flood fill at each: O(100 × n²) time.

use std::collections::BTreeSet;

use grid_core::{Frames, Grid, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let heights: Grid<u8> = input.number_grid(n, n)?;

    frames.legend(". flooded, a the first dry area (b the next and so on)");
    let size = heights.size();
    let levels: BTreeSet<u8> = heights.cells().iter().copied().chain([0]).collect();
    let dry_above = |level| regions(size, |at| heights[at] > level, |at| size.neighbours4(at));
    let mut most = 0;
    let mut best_level = 0;
    for level in levels {
        let dry = dry_above(level);
        frames.show(format_args!("rain {level}: {}", dry.sizes.len()), || dry.picture());
        if dry.sizes.len() > most {
            most = dry.sizes.len();
            best_level = level;
        }
    }
    frames.show(format_args!("most: rain {best_level}"), || dry_above(best_level).picture());
    Ok(most)
}
