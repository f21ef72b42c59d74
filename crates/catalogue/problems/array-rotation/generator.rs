//! Drawn squares seldom all fit a large array.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let array = Grid::from_fn(size, |_| rng.value(1..=100));
    let count = if size.rows() == 50 { 6 } else { rng.index(1..=6) };
    let mut lines = vec![format!("{} {} {count}\n{}", size.rows(), size.cols(), array.spaced())];
    for _ in 0..count {
        let reach = rng.index(1..=(size.rows().min(size.cols()) - 1) / 2);
        let row = rng.index(reach + 1..=size.rows() - reach);
        let col = rng.index(reach + 1..=size.cols() - reach);
        lines.push(format!("{row} {col} {reach}\n"));
    }
    lines.concat()
}
