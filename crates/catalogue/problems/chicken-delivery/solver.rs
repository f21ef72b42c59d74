//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/15686>
//!
//! There are at most 13 shops, so try every choice: at most 1716 × houses × m steps.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, manhattan};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let kept = input.number()?;
    let city = input.char_grid(n, n)?.translated("012", ".hx");
    let houses = city.find_all(&'h').collect_vec();

    let total = |shops: &[Position]| houses.iter().map(|&house| distance(house, shops)).sum();
    let choices = city.find_all(&'x').combinations(kept);
    let best = choices.min_by_key(|shops| -> usize { total(shops) });
    let best = best.ok_or_else(|| input.error("there are too few shops"))?;
    let least = total(&best);

    show(frames, &city, &best, least);
    Ok(least)
}

/// From a house to the nearest of these shops.
fn distance(house: Position, shops: &[Position]) -> usize {
    shops.iter().map(|&shop| manhattan(house, shop)).min().unwrap_or(0)
}

fn show(frames: &mut Frames, city: &Grid<char>, best: &[Position], least: usize) {
    frames.legend(". street, S open shop, x closed shop, N a house's distance");
    frames.show(format_args!("best choice: sum {least}"), || {
        let mut picture = city.marked(best.iter().copied(), 'S');
        for house in city.find_all(&'h') {
            picture[house] = distance(house, best).to_string();
        }
        picture
    });
}
