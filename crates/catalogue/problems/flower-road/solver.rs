//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14620>
//!
//! Try every three inner cells: at most 41,664 choices. Two flowers overlap unless their centres
//! are 3 steps apart or more.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, manhattan};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let prices: Grid<u32> = input.number_grid(n, n)?;

    let size = prices.size();
    let flower = |centre| size.neighbours4(centre).chain([centre]);
    let costs: Grid<u32> = Grid::from_fn(size, |centre| flower(centre).map(|at| prices[at]).sum());
    let cost = |centres: [Position; 3]| centres.map(|centre| costs[centre]).iter().sum::<u32>();
    let are_apart =
        |&[a, b, c]: &[Position; 3]| manhattan(a, b).min(manhattan(b, c)).min(manhattan(a, c)) >= 3;

    let inner = size.positions().filter(|&at| size.inset(at) > 0);
    let best = inner.array_combinations().filter(are_apart).min_by_key(|&centres| cost(centres));
    let best = best.ok_or_else(|| input.error("three flowers do not fit"))?;

    show(frames, &prices, &best.into_iter().flat_map(flower).collect_vec(), cost(best));
    Ok(cost(best))
}

fn show(frames: &mut Frames, prices: &Grid<u32>, covered: &[Position], cost: u32) {
    frames.legend(". no flower, N price");
    frames.show("prices", || prices);
    frames.show(format_args!("cheapest places: sum {cost}"), || {
        prices.marked(prices.size().positions().filter(|at| !covered.contains(at)), '.')
    });
}
