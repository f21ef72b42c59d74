//! Among many walls the robot stops at once, and in an empty room it cleans nearly everything.
//! With a few walls, the answer depends on every turn.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let rows = size.rows().max(5);
    let cols = size.cols().max(5);
    let size = Size::new(rows, cols).expect("a small room");
    let wall_percent = [3, 10, 20][rng.index(0..=2)];
    let mut room =
        Grid::from_fn(size, |at| u8::from(size.inset(at) == 0 || rng.percent(wall_percent)));
    let row = rng.index(1..=rows - 2);
    let col = rng.index(1..=cols - 2);
    room[(row, col)] = 0;
    format!("{rows} {cols}\n{row} {col} {}\n{}", rng.index(0..=3), room.spaced())
}
