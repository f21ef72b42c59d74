//! Random land is in too many islands, which cannot be joined. This is a few short strips.

use grid_core::{Direction, Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let mut map = Grid::filled(size, 0);
    for _ in 0..rng.index(2..=6) {
        let start = (rng.index(0..=size.rows() - 1), rng.index(0..=size.cols() - 1));
        let direction = Direction::ALL[rng.index(0..=3)];
        for at in size.ray(start, direction).take(rng.index(0..=5)).chain([start]) {
            map[at] = 1;
        }
    }
    format!("{} {}\n{}", size.rows(), size.cols(), map.spaced())
}
