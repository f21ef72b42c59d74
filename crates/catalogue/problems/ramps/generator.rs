//! Random heights block nearly every road. Here a height is the sum of one terrace for its row and
//! one for its column, and their level stretches are about one or two ramps long.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows();
    let longest = if rng.percent(70) { (n / 2).min(3) } else { n };
    let length = rng.index(1..=longest);
    let down = terrace(n, length, rng);
    let across = terrace(n, length, rng);
    let base = rng.value(1..=10);
    let mut heights = Grid::from_fn(size, |(row, col)| base + down[row] + across[col]);
    // A few bumps make the roads differ.
    for _ in 0..rng.index(0..=n) {
        heights[(rng.index(0..=n - 1), rng.index(0..=n - 1))] += rng.value(-1..=1);
    }
    format!("{n} {length}\n{}", heights.map(|height| height.clamp(1, 10)).spaced())
}

fn terrace(n: usize, length: usize, rng: &mut Rng) -> Vec<i32> {
    let mut heights = Vec::new();
    let mut height = 0;
    while heights.len() < n {
        // A short stretch blocks most roads, so a large map must have few of them.
        let ramps = if rng.index(0..=n) < 4 * length { 1 } else { 2 };
        let stretch =
            ramps * length + rng.index(0..=2) - usize::from(rng.index(0..=n) < 2 * length);
        heights.resize(heights.len() + stretch, height);
        height += if rng.percent(50) { 1 } else { -1 };
    }
    heights
}
