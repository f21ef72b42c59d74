//! Our searches beside two rivals, on grids of 1000 x 1000: loops written by hand on a padded
//! grid, as a contestant would write them, and the `pathfinding` crate.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;
use std::time::Instant;

use grid_core::{Grid, Position, Rng, Size, SizeError, bfs, dijkstra, distances, fewest_steps};
use pathfinding::prelude as library;

const SIDE: usize = 1000;
const START: Position = (0, 0);
const GOAL: Position = (SIDE - 1, SIDE - 1);
/// The length of a row with its padding.
const STRIDE: usize = SIDE + 2;

fn main() -> Result<(), SizeError> {
    let size = Size::new(SIDE, SIDE)?;
    let rng = &mut Rng::new(1);
    println!("| Grid | Search | ms | By hand | Ratio | `pathfinding` | Ratio |");
    println!("| --- | --- | --: | --: | --: | --: | --: |");

    for percent in [0, 20] {
        // The first and last rows are open, so that the corners are not walled in.
        let is_wall = |(row, _): Position| (1..SIDE - 1).contains(&row) && rng.percent(percent);
        let walls = Grid::from_fn(size, is_wall);
        let open = |at: Position| walls.neighbours4_where(at, |&is_wall| !is_wall);
        let by_hand = || padded_bfs(&walls);
        let theirs = || {
            let path = library::bfs(&START, |&at| open(at), |&at| at == GOAL)?;
            Some(path.len() as u64 - 1)
        };
        let row = |search: &str, ours: Search<'_>| {
            compare(&format!("{percent}% walls"), search, [ours, &by_hand, &theirs]);
        };
        let is_open = |is_wall: &bool| !is_wall;
        row("steps_from", &|| walls.steps_from([START], is_open).to(GOAL).map(u64::from));
        row("fewest_steps", &|| fewest_steps(size, [START], |at| at == GOAL, open).map(u64::from));
        row("distances", &|| distances(size, [START], open)[GOAL].map(u64::from));
        row("bfs", &|| bfs(size, [START], open).cost(GOAL));
    }

    let tolls = Grid::from_fn(size, |_| rng.index(1..=9) as u64);
    let priced = |at: Position| tolls.cells_beside(at).map(|(near, &toll)| (near, toll));
    let ours = || dijkstra(size, [START], priced).cost(GOAL);
    let theirs = || Some(library::dijkstra(&START, |&at| priced(at), |&at| at == GOAL)?.1);
    compare("Weights of 1 to 9", "dijkstra", [&ours, &|| padded_dijkstra(&tolls), &theirs]);
    Ok(())
}

/// Gives the cost of the way from `START` to `GOAL`.
type Search<'a> = &'a dyn Fn() -> Option<u64>;

/// Prints a row with the fastest of nine runs of each search. They take turns.
fn compare(grid: &str, name: &str, searches: [Search<'_>; 3]) {
    let expected = searches[0]();
    assert!(expected.is_some(), "there must be a way");
    let mut fastest = [f64::INFINITY; 3];
    for _ in 0..9 {
        for (search, fastest) in searches.iter().zip(&mut fastest) {
            let started = Instant::now();
            assert_eq!(black_box(search()), expected);
            *fastest = fastest.min(started.elapsed().as_secs_f64() * 1e3);
        }
    }
    let [ours, by_hand, theirs] = fastest;
    println!(
        "| {grid} | `{name}` | {ours:.1} | {by_hand:.1} | {:.1}x | {theirs:.0} | {:.1}x |",
        by_hand / ours,
        theirs / ours
    );
}

fn padded_index((row, col): Position) -> usize {
    (row + 1) * STRIDE + col + 1
}

/// The cells in one flat array, with a ring of `padding` around them.
fn padded<T: Copy>(grid: &Grid<T>, padding: T) -> Vec<T> {
    let mut cells = vec![padding; STRIDE * STRIDE];
    for (row, values) in grid.rows().enumerate() {
        cells[padded_index((row, 0))..][..SIDE].copy_from_slice(values);
    }
    cells
}

fn padded_bfs(walls: &Grid<bool>) -> Option<u64> {
    let mut is_closed = padded(walls, true);
    let mut steps = vec![0_u32; is_closed.len()];
    let mut queue = Vec::with_capacity(is_closed.len());
    queue.push(padded_index(START) as u32);
    is_closed[padded_index(START)] = true;
    let mut head = 0;
    while let Some(&at) = queue.get(head) {
        head += 1;
        let at = at as usize;
        for near in [at - STRIDE, at - 1, at + 1, at + STRIDE] {
            if !is_closed[near] {
                is_closed[near] = true;
                steps[near] = steps[at] + 1;
                queue.push(near as u32);
            }
        }
    }
    Some(steps[padded_index(GOAL)].into()).filter(|&steps| steps > 0)
}

fn padded_dijkstra(tolls: &Grid<u64>) -> Option<u64> {
    const PADDING: u64 = 0;
    let tolls = padded(tolls, PADDING);
    let mut costs = vec![u64::MAX; tolls.len()];
    costs[padded_index(START)] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, padded_index(START)))]);
    while let Some(Reverse((cost, at))) = heap.pop() {
        if cost > costs[at] {
            continue;
        }
        for near in [at - STRIDE, at - 1, at + 1, at + STRIDE] {
            if tolls[near] != PADDING && cost + tolls[near] < costs[near] {
                costs[near] = cost + tolls[near];
                heap.push(Reverse((costs[near], near)));
            }
        }
    }
    Some(costs[padded_index(GOAL)])
}
