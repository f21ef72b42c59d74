//! On a random board, every square needs about half of its cells repainted. This hides one better
//! square, often against the last row or column, where a loop that stops early misses it.

use grid_core::{Grid, Rng, Size};
use itertools::iproduct;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    const COLOURS: [char; 2] = ['W', 'B'];
    let mut board = Grid::from_fn(size, |_| COLOURS[rng.index(0..=1)]);
    let [top, left] = [size.rows() - 8, size.cols() - 8]
        .map(|last| if rng.percent(40) { last } else { rng.index(0..=last) });
    let first_colour = rng.index(0..=1);
    let wrong_percent = [2, 10, 20, 30][rng.index(0..=3)];
    for (row, col) in iproduct!(top..top + 8, left..left + 8) {
        let is_wrong = rng.percent(wrong_percent);
        board[(row, col)] = COLOURS[(row + col + first_colour + usize::from(is_wrong)) % 2];
    }
    format!("{} {}\n{board}\n", size.rows(), size.cols())
}
