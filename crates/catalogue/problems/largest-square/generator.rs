//! Random digits make only tiny squares. This lays rectangles of ones over each other, and then
//! makes a few holes.

use grid_core::{Grid, Rng, Size};
use itertools::iproduct;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let (last_row, last_col) = size.far_corner();
    let mut digits = Grid::from_fn(size, |_| u8::from(rng.percent(40)));
    for _ in 0..rng.index(1..=4) {
        let mut span = |cells: usize| {
            let length = rng.index(cells.div_ceil(3)..=cells);
            let first = rng.index(0..=cells - length);
            first..first + length
        };
        for at in iproduct!(span(size.rows()), span(size.cols())) {
            digits[at] = 1;
        }
    }
    for _ in 0..rng.index(0..=3) {
        digits[(rng.index(0..=last_row), rng.index(0..=last_col))] = 0;
    }
    format!("{} {}\n{digits}\n", size.rows(), size.cols())
}
