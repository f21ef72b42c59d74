//! Random digits seldom make a square. This plants one, often against the last row or column, where
//! a loop that stops early misses it.

use grid_core::{Grid, Rng, Size};

use super::solver::corners;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let rows = size.rows().max(4);
    let cols = size.cols().max(4);
    let size = Size::new(rows, cols).expect("a small grid");
    let mut digits = Grid::from_fn(size, |_| rng.value(0..=9));
    let longest = rows.min(cols);
    let width = rng.index(longest / 2..=longest);
    let [top, left] = [rows - width, cols - width]
        .map(|last| if rng.percent(40) { last } else { rng.index(0..=last) });
    let digit = rng.value(0..=9);
    for at in corners((top, left), width) {
        digits[at] = digit;
    }
    format!("{rows} {cols}\n{digits}\n")
}
