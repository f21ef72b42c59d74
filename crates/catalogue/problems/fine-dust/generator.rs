//! Drawing never puts the purifier's two cells in their place.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let most_dust = [4, 30, 1000][rng.index(0..=2)];
    let dusty_percent = [10, 50, 100][rng.index(0..=2)];
    let mut room =
        Grid::from_fn(
            size,
            |_| if rng.percent(dusty_percent) { rng.value(0..=most_dust) } else { 0 },
        );
    let top = rng.index(2..=size.rows() - 4);
    room[(top, 0)] = -1;
    room[(top + 1, 0)] = -1;
    let seconds =
        if size.rows() == 50 && rng.percent(50) { 1000 } else { rng.index(1..=size.rows()) };
    format!("{} {} {seconds}\n{}", size.rows(), size.cols(), room.spaced())
}
