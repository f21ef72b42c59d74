//! Among many sharks, the answer is nearly always 1 or 2. This places only a few.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let size = Size::new(size.rows().max(4), size.cols().max(4)).expect("a small sea");
    let mut sea = Grid::filled(size, 0);
    for _ in 0..rng.index(1..=2 + size.cells() / 100) {
        sea[(rng.index(0..=size.rows() - 1), rng.index(0..=size.cols() - 1))] = 1;
    }
    format!("{} {}\n{}", size.rows(), size.cols(), sea.spaced())
}
