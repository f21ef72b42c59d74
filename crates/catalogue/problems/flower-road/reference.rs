//! The rules, literally: list the cells of every flower, and try every three that share none.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let prices: Grid<u32> = input.number_grid(n, n)?;
    let size = prices.size();

    let flowers =
        size.positions().map(|centre| size.neighbours4(centre).chain([centre]).collect_vec());
    let whole = flowers.filter(|cells| cells.len() == 5).collect_vec();
    let overlap = |one: &[Position], other: &[Position]| one.iter().any(|at| other.contains(at));
    let choices = whole.iter().array_combinations();
    let allowed = choices.filter(|[a, b, c]| !overlap(a, b) && !overlap(b, c) && !overlap(a, c));
    let costs = allowed.map(|flowers| flowers.into_iter().flatten().map(|&at| prices[at]).sum());
    costs.min().ok_or_else(|| input.error("three flowers do not fit"))
}
