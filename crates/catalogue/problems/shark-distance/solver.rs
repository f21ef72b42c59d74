//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17086>
//!
//! One BFS that starts from all the sharks at once reaches each cell from its nearest shark:
//! O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u64, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let sea = input.char_grid(rows, cols)?.translated("01", ".S");

    let size = sea.size();
    let paths = bfs(size, sea.find_all(&'S'), |at| sea.neighbours8(at));
    let furthest = paths.greatest_cost();

    frames.legend(". water, S shark, N steps from the nearest shark, * furthest");
    paths.show_waves(frames, "distance", &sea);
    frames.show(format_args!("furthest: {furthest}"), || {
        sea.marked(size.positions().filter(|&at| paths.cost(at) == Some(furthest)), '*')
    });
    Ok(furthest)
}
