//! Measure from every cell to every shark. A diagonal step changes the row and the column at once,
//! so a distance is the larger of the two differences.

use grid_core::{Frames, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let sea = input.char_grid(rows, cols)?;
    let to_nearest_shark = |(row, col): Position| {
        sea.find_all(&'1').map(|shark| row.abs_diff(shark.0).max(col.abs_diff(shark.1))).min()
    };
    input.promised(sea.size().positions().filter_map(to_nearest_shark).max(), "there is a shark")
}
