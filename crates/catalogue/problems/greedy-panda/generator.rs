//! Walks in random bamboo are short. On a rough slope they are long, and there are very many. On
//! rows that rise to the right and to the left in turn, one walk visits every cell.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows();
    let is_winding = rng.percent(40);
    let roughness = rng.index(0..=20);
    let bamboo = Grid::from_fn(size, |(row, col)| {
        if is_winding {
            1 + n * row + if row % 2 == 0 { col } else { n - 1 - col }
        } else {
            1 + 5 * (row + col) + rng.index(0..=roughness)
        }
    });
    let bamboo = (0..rng.index(0..=3)).fold(bamboo, |bamboo, _| bamboo.rotated());
    format!("{n}\n{}", bamboo.spaced())
}
