//! The rules, literally: for every height from 0 to 256, level each cell in turn.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let blocks: i64 = input.number()?;
    let ground: Grid<i64> = input.number_grid(rows, cols)?;
    let mut best_seconds = i64::MAX;
    let mut best_level = 0;
    for level in (0..=256).rev() {
        let mut held = blocks;
        let mut seconds = 0;
        for &height in ground.cells() {
            held += height - level;
            seconds += if height > level { 2 * (height - level) } else { level - height };
        }
        if held >= 0 && seconds < best_seconds {
            best_seconds = seconds;
            best_level = level;
        }
    }
    Ok(format!("{best_seconds} {best_level}"))
}
