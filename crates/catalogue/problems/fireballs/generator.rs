//! A few random fireballs seldom meet, and after many moves little is left to compare. These crowd
//! the grid and mostly move a few times. Some are so light that they vanish.

use grid_core::{Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows();
    let crowd_percent = [20, 50, 100][rng.index(0..=2)];
    let most_mass = [6, 50, 1000][rng.index(0..=2)];
    let most_speed = [2, n, 1000][rng.index(0..=2)];
    let mut lines = Vec::new();
    for (row, col) in size.positions() {
        if rng.percent(crowd_percent) {
            let mass = rng.index(1..=most_mass);
            let speed = rng.index(1..=most_speed);
            let direction = rng.index(0..=7);
            lines.push(format!("{} {} {mass} {speed} {direction}\n", row + 1, col + 1));
        }
    }
    let moves = if n == 50 && rng.percent(50) { 1000 } else { rng.index(1..=n) };
    format!("{n} {} {moves}\n{}", lines.len(), lines.concat())
}
