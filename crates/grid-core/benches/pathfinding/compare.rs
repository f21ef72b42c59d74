//! Our searches beside those of the `pathfinding` crate, on grids of 1000 x 1000.

use std::hint::black_box;
use std::time::Instant;

use grid_core::{Grid, Position, Rng, Size, SizeError, bfs, dijkstra, distances};
use pathfinding::prelude::{bfs_reach, dijkstra_all};

fn main() -> Result<(), SizeError> {
    let size = Size::new(1000, 1000)?;
    let rng = &mut Rng::new(1);
    let tolls = Grid::from_fn(size, |_| rng.index(1..=9) as u64);
    let priced = |at: Position| size.neighbours4(at).map(|near| (near, tolls[near]));
    let start = (0, 0);
    let goal = (999, 999);

    println!("| Grid | Ours | ms | `pathfinding` | ms | Ratio |");
    println!("| --- | --- | --: | --- | --: | --: |");
    for percent in [0, 20] {
        let walls = Grid::from_fn(size, |(row, _)| row > 0 && rng.percent(percent));
        let open = |at: Position| size.neighbours4(at).filter(|&near| !walls[near]);
        let theirs = || bfs_reach(start, |&at| open(at)).count() as u64;
        let reached = || distances(size, [start], open).cells().iter().flatten().count() as u64;
        print!("| {percent}% walls ");
        compare("distances", reached, "bfs_reach", theirs);
        let reached = || {
            let paths = bfs(size, [start], open);
            size.positions().filter_map(|at| paths.cost(at)).count() as u64
        };
        print!("| {percent}% walls ");
        compare("bfs", reached, "bfs_reach", theirs);
    }
    print!("| Weights of 1 to 9 ");
    let cheapest = || dijkstra(size, [start], priced).cost(goal).unwrap_or(0);
    compare("dijkstra", cheapest, "dijkstra_all", || {
        dijkstra_all(&start, |&at| priced(at))[&goal].1
    });
    Ok(())
}

/// Prints a row with the fastest of nine alternating runs of each.
fn compare(our_name: &str, ours: impl Fn() -> u64, their_name: &str, theirs: impl Fn() -> u64) {
    assert_eq!(ours(), theirs());
    let milliseconds = |search: &dyn Fn() -> u64| {
        let started = Instant::now();
        black_box(search());
        started.elapsed().as_secs_f64() * 1e3
    };
    let mut our_time = f64::INFINITY;
    let mut their_time = f64::INFINITY;
    for _ in 0..9 {
        our_time = our_time.min(milliseconds(&ours));
        their_time = their_time.min(milliseconds(&theirs));
    }
    let ratio = their_time / our_time;
    println!("| `{our_name}` | {our_time:.0} | `{their_name}` | {their_time:.0} | {ratio:.1}x |");
}
