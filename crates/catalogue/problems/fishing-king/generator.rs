//! A few sharks seldom meet, or get caught. These ponds are crowded, and the largest is full.

use grid_core::{Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let shark_percent = if size.cells() == 10_000 { 100 } else { [30, 60, 100][rng.index(0..=2)] };
    let top_speed = if size.cells() < 100 && rng.percent(70) { 10 } else { 1000 };
    let mut unused_sizes: Vec<usize> = (1..=(10 * size.cells()).min(10_000)).collect();
    let mut sharks = Vec::new();
    for (row, col) in size.positions() {
        if rng.percent(shark_percent) {
            let speed = rng.index(0..=top_speed);
            let direction = rng.index(1..=4);
            let shark_size = unused_sizes.swap_remove(rng.index(0..=unused_sizes.len() - 1));
            sharks.push(format!("{} {} {speed} {direction} {shark_size}\n", row + 1, col + 1));
            // The input may list the sharks in any order.
            let last = sharks.len() - 1;
            sharks.swap(last, rng.index(0..=last));
        }
    }
    format!("{} {} {}\n{}", size.rows(), size.cols(), sharks.len(), sharks.concat())
}
