//! Each test case is a cave in which every cell costs its number. Find the least cost of a way from
//! the top left to the bottom right, both included.
//!
//! Steps have different costs, so this takes Dijkstra's algorithm: O(n² × log(n)) time a cave.

use grid_core::{Frames, Grid, ScanError, Scanner, dijkstra};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    frames.legend(". off the path, N cost");
    let mut answers = Vec::new();
    loop {
        let n = input.number()?;
        if n == 0 {
            return Ok(answers.join("\n"));
        }
        let cave: Grid<u64> = input.number_grid(n, n)?;
        let size = cave.size();
        let paths =
            dijkstra(size, [(0, 0)], |at| size.neighbours4(at).map(|near| (near, cave[near])));
        let totals = paths.costs().map(|cost| cave[(0, 0)] + cost.unwrap_or(0));

        let number = answers.len() + 1;
        let least = totals[size.far_corner()];
        frames.show(format_args!("cave {number}"), || &cave);
        frames.show("least totals", || &totals);
        frames.show(format_args!("path: sum {least}"), || {
            let path = paths.path_to(size.far_corner());
            cave.marked(size.positions().filter(|at| !path.contains(at)), '.')
        });
        answers.push(format!("Problem {number}: {least}"));
    }
}
