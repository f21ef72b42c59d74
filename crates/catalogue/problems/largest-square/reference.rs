//! The rules, literally: from each top left corner, try ever larger squares, cell by cell.

use grid_core::{Frames, ScanError, Scanner};
use itertools::iproduct;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let digits = input.char_grid(rows, cols)?;

    let mut area = 0;
    for (top, left) in digits.size().positions() {
        let mut side = 1;
        while iproduct!(top..top + side, left..left + side).all(|at| digits.get(at) == Some(&'1')) {
            area = area.max(side * side);
            side += 1;
        }
    }
    Ok(area)
}
