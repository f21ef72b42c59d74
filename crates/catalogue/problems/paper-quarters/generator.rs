//! Random cells are nearly all cut apart. This paints squares that follow the cuts, the large ones
//! first, so that there are pieces of every size.

use grid_core::{Grid, Rng, Size};
use itertools::iproduct;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows().next_power_of_two();
    let mut paper = Grid::filled(Size::new(n, n).expect("a legal side"), rng.value(0..=1));
    let mut width = n;
    while width > 1 {
        width /= 2;
        let across = n / width;
        for _ in 0..rng.index(0..=2 * across) {
            let top = width * rng.index(0..=across - 1);
            let left = width * rng.index(0..=across - 1);
            let colour = rng.value(0..=1);
            for at in iproduct!(top..top + width, left..left + width) {
                paper[at] = colour;
            }
        }
    }
    format!("{n}\n{}", paper.spaced())
}
