//! Among ten different values, few blocks merge. These boards have two to four values in a row,
//! such as 8, 16 and 32, so that the order of the merges and the fifth move matter.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows().max(3);
    let size = Size::new(n, n).expect("a small board");
    let lowest_power = rng.index(1..=7);
    let highest_power = lowest_power + rng.index(1..=3);
    let block_percent = [40, 70, 100][rng.index(0..=2)];
    let mut board = Grid::from_fn(size, |_| {
        if rng.percent(block_percent) { 1 << rng.index(lowest_power..=highest_power) } else { 0 }
    });
    // A board needs at least one block.
    board[(rng.index(0..=n - 1), rng.index(0..=n - 1))] = 1 << lowest_power;
    format!("{n}\n{}", board.spaced())
}
