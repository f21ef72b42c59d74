//! Random lines would repeat a student. These are the students in random order, each with four others.

use grid_core::{Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows().isqrt();
    let students = n * n;
    // With only a few popular students, there are more ties and more liked neighbours.
    let popular = if rng.percent(50) { students } else { rng.index(5..=students) };
    let mut text = format!("{n}\n");
    let mut waiting: Vec<usize> = (1..=students).collect();
    while !waiting.is_empty() {
        let mut line = vec![waiting.swap_remove(rng.index(0..=waiting.len() - 1))];
        while line.len() < 5 {
            let liked = rng.index(1..=popular);
            if !line.contains(&liked) {
                line.push(liked);
            }
        }
        text += &line.iter().join(" ");
        text.push('\n');
    }
    text
}
use itertools::Itertools;
