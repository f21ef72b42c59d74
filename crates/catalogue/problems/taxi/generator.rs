//! Random passengers stand on walls. These stand on roads, which are usually all connected. The
//! fuel is often so low that it only just lasts, or runs out.

use grid_core::{Grid, Position, Rng, Size, reachable};
use itertools::Itertools;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows();
    let wall_percent = [0, 15, 30, 40][rng.index(0..=3)];
    let mut map = Grid::from_fn(size, |_| u8::from(rng.percent(wall_percent)));
    // A ride needs two cells of road.
    let row = rng.index(0..=n - 1);
    let col = rng.index(0..=n - 2);
    map[(row, col)] = 0;
    map[(row, col + 1)] = 0;
    let mut roads = map.find_all(&0).collect_vec();
    if rng.percent(80) {
        let road_beside = |at| map.neighbours4_where(at, |&cell| cell == 0);
        let is_reached = reachable(size, [(row, col)], road_beside);
        roads.retain(|&at| is_reached[at]);
    }

    let most = [3, n, roads.len()][rng.index(0..=2)];
    let count = rng.index(1..=most.min(roads.len()));
    let most_fuel = [2 * n, 3 * n, 500_000][rng.index(0..=2)];
    let fuel = rng.index(1..=most_fuel);
    let taxi = roads[rng.index(0..=roads.len() - 1)];
    let mut starts = roads.clone();
    let mut rides = (0..count).map(|_| {
        let start = starts.swap_remove(rng.index(0..=starts.len() - 1));
        let goals = roads.iter().copied().filter(|&at| at != start).collect_vec();
        let goal = goals[rng.index(0..=goals.len() - 1)];
        format!("{} {}", written(start), written(goal))
    });
    format!("{n} {count} {fuel}\n{}{}\n{}\n", map.spaced(), written(taxi), rides.join("\n"))
}

fn written((row, col): Position) -> String {
    format!("{} {}", row + 1, col + 1)
}
