//! A random number of blocks is nearly always plenty. Here it is just enough for some level, or
//! one too few. The heights often lie close together, and at either end of their range.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let spread = [1, 3, 10, 256][rng.index(0..=3)];
    let lowest = [0, rng.value(0..=256 - spread), 256 - spread][rng.index(0..=2)];
    let ground = Grid::from_fn(size, |_| lowest + rng.value(0..=spread));
    // With plenty of blocks, the best level is about two thirds of the way up.
    let level = lowest + rng.value(spread / 2..=spread);
    let needed: i32 = ground.cells().iter().map(|height| level - height).sum();
    let blocks = (needed - rng.value(0..=1)).max(0);
    format!("{} {} {blocks}\n{}", size.rows(), size.cols(), ground.spaced())
}
