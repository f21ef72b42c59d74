//! A digit reaches the top face two rolls after it is picked up, so a few random moves print only
//! zeros. These walks are longer, and seldom try to leave the map.

use grid_core::{Grid, Rng, Size};
use itertools::Itertools;

use super::solver::MOVES;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let digit_percent = [40, 80, 100][rng.index(0..=2)];
    let mut map =
        Grid::from_fn(size, |_| if rng.percent(digit_percent) { rng.value(1..=9) } else { 0 });
    let row = rng.index(0..=size.rows() - 1);
    let col = rng.index(0..=size.cols() - 1);
    map[(row, col)] = 0;

    let count = if size.cells() == 400 { 1000 } else { rng.index(8..=12 + 2 * size.cells()) };
    let mut at = (row, col);
    let mut moves = Vec::new();
    while moves.len() < count {
        let choice = rng.index(0..=3);
        let next = size.step(at, MOVES[choice]);
        if next.is_some() || rng.percent(25) {
            at = next.unwrap_or(at);
            moves.push(choice + 1);
        }
    }
    let moves = moves.iter().join(" ");
    format!("{} {} {row} {col} {count}\n{}{moves}\n", size.rows(), size.cols(), map.spaced())
}
