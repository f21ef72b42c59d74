//! Most drawn rooms have so many walls that there is no way. This has a few.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let wall_percent = [3, 6, 12][rng.index(0..=2)];
    let room = Grid::from_fn(size, |at| u8::from(at > (0, 1) && rng.percent(wall_percent)));
    format!("{}\n{}", size.rows(), room.spaced())
}
