//! Random land is in many islands that nearly touch. This is a few small ones, often far apart.

use grid_core::{Grid, Rng, Size};
use itertools::iproduct;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows();
    let mut map = Grid::filled(size, 0);
    for _ in 0..rng.index(2..=5) {
        let mut span = || {
            let first = rng.index(0..=n - 1);
            first..n.min(first + rng.index(1..=n.div_ceil(4)))
        };
        for at in iproduct!(span(), span()) {
            map[at] = 1;
        }
    }
    format!("{n}\n{}", map.spaced())
}
