//! On a random board a coin soon falls. This board has a wall around it with a few gaps, so that
//! the answer is often near the limit of ten presses.

use grid_core::{Grid, Rng, Size};
use itertools::Itertools;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    // The coins need room inside the wall.
    let size = Size::new(size.rows().max(5), size.cols().max(5)).expect("a small board");
    let wall_percent = [0, 15, 30][rng.index(0..=2)];
    let mut board = Grid::from_fn(size, |at| {
        if size.inset(at) == 0 || rng.percent(wall_percent) { '#' } else { '.' }
    });
    let border = size.border().collect_vec();
    for _ in 0..rng.index(1..=4) {
        board[border[rng.index(0..=border.len() - 1)]] = '.';
    }
    let mut inside = size.positions().filter(|&at| size.inset(at) > 0).collect_vec();
    for _ in 0..2 {
        let coin = inside.swap_remove(rng.index(0..=inside.len() - 1));
        board[coin] = 'o';
    }
    format!("{} {}\n{board}\n", size.rows(), size.cols())
}
