//! Random cells hardly compress. This paints quarters, quarters of quarters and so on, the large
//! ones first, so that there are squares of one colour in every size.

use grid_core::{Grid, Rng, Size};
use itertools::iproduct;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows().next_power_of_two();
    let mut image = Grid::filled(Size::new(n, n).expect("a legal side"), rng.value(0..=1));
    let mut width = n;
    while width > 1 {
        width /= 2;
        let across = n / width;
        for _ in 0..rng.index(0..=2 * across) {
            let top = width * rng.index(0..=across - 1);
            let left = width * rng.index(0..=across - 1);
            let colour = rng.value(0..=1);
            for at in iproduct!(top..top + width, left..left + width) {
                image[at] = colour;
            }
        }
    }
    format!("{n}\n{image}\n")
}
