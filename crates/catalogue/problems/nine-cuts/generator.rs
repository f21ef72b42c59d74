//! Random cells are nearly all cut apart. This paints squares that follow the cuts, the large ones
//! first, so that there are pieces of every size.

use grid_core::{Grid, Rng, Size};
use itertools::iproduct;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let mut n = 1;
    while n < size.rows() {
        n *= 3;
    }
    let mut paper = Grid::filled(Size::new(n, n).expect("a legal side"), rng.value(-1..=1));
    let mut width = n;
    while width > 1 {
        width /= 3;
        let across = n / width;
        for _ in 0..rng.index(0..=2 * across) {
            let top = width * rng.index(0..=across - 1);
            let left = width * rng.index(0..=across - 1);
            let value = rng.value(-1..=1);
            for at in iproduct!(top..top + width, left..left + width) {
                paper[at] = value;
            }
        }
    }
    format!("{n}\n{}", paper.spaced())
}
