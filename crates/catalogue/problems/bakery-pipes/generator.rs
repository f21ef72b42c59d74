//! Random maps seldom leave the first and last columns empty. These do. Some have a wall with a
//! few gaps, so that many pipes fail late.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let last_col = size.cols() - 1;
    let building_percent = [5, 15, 25, 35, 45][rng.index(0..=4)];
    let wall = rng.percent(30).then(|| rng.index(last_col / 2..=last_col - 1));
    let map = Grid::from_fn(size, |(_, col)| {
        let percent = if wall == Some(col) { 60 } else { building_percent };
        if (1..last_col).contains(&col) && rng.percent(percent) { 'x' } else { '.' }
    });
    format!("{} {}\n{map}\n", size.rows(), size.cols())
}
