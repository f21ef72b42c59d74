//! Among 52 letters, a drawn key seldom fits a door. This has few letters, and few ways in.

use grid_core::{Grid, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let letters: Vec<char> = ('a'..='z').filter(|_| rng.percent(15)).chain(['z']).collect();
    let open_border_percent = rng.index(0..=3) * 10;
    let floor = Grid::from_fn(size, |at| {
        let letter = letters[rng.index(0..=letters.len() - 1)];
        match rng.index(0..=19) {
            _ if size.inset(at) == 0 && rng.index(0..=99) >= open_border_percent => '*',
            0..=4 => '*',
            5..=10 => letter.to_ascii_uppercase(),
            11..=12 => letter,
            13..=15 => '$',
            _ => '.',
        }
    });
    let held: String = letters.into_iter().filter(|_| rng.percent(20)).unique().collect();
    let held = if held.is_empty() { "0" } else { &held };
    format!("1\n{} {}\n{floor}\n{held}\n", size.rows(), size.cols())
}
use itertools::Itertools;
