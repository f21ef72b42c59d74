//! Random heights leave no route. This is a rough slope; on a large map it narrows to one path, so
//! that the routes stay under a billion.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    const WIDE_PART: usize = 15;
    let (last_row, last_col) = size.far_corner();
    let roughness = rng.index(0..=12);
    let heights = Grid::from_fn(size, |(row, col)| {
        let slope = 1 + 4 * (last_row - row + last_col - col);
        let bend = last_row.min(WIDE_PART - 1);
        if row < WIDE_PART && col < WIDE_PART {
            slope + rng.index(0..=roughness)
        } else if row == bend || (row > bend && col == last_col) {
            slope
        } else {
            10_000
        }
    });
    format!("{} {}\n{}", size.rows(), size.cols(), heights.spaced())
}
