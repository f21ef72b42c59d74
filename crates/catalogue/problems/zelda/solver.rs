//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/4485>
//!
//! Steps have different costs, so this takes Dijkstra's algorithm: O(n² × log(n)) time a cave.

use grid_core::{Frames, Grid, Paths, ScanError, Scanner, Size, dijkstra};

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
        let least = cave[(0, 0)] + paths.cost(size.far_corner()).unwrap_or(0);

        let number = answers.len() + 1;
        show(frames, number, &cave, &paths, least);
        answers.push(format!("Problem {number}: {least}"));
    }
}

fn show(frames: &mut Frames, number: usize, cave: &Grid<u64>, paths: &Paths<Size>, least: u64) {
    frames.show(format_args!("cave {number}"), || cave);
    frames.show("least totals", || paths.costs().map(|cost| cave[(0, 0)] + cost.unwrap_or(0)));
    frames.show(format_args!("path: sum {least}"), || {
        let path = paths.path_to(cave.size().far_corner());
        cave.marked(cave.size().positions().filter(|at| !path.contains(at)), '.')
    });
}
