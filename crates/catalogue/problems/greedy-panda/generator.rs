//! Walks in random bamboo are short. On a rough slope they are long, and there are very many.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let roughness = rng.index(0..=20);
    let bamboo = Grid::from_fn(size, |(row, col)| 1 + 5 * (row + col) + rng.index(0..=roughness));
    let bamboo = (0..rng.index(0..=3)).fold(bamboo, |bamboo, _| bamboo.rotated());
    format!("{}\n{}", size.rows(), bamboo.spaced())
}
