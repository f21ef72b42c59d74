//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/3109>
//!
//! Be greedy: start from the top row, and keep each pipe as high as it can go, which leaves the
//! most room for the rest. A depth-first search (DFS) finds that pipe. A dead end stays a dead end
//! for later pipes, so no cell is tried twice: O(rows × cols) time.

use grid_core::{Frames, Grid, Offset, Position, ScanError, Scanner};

/// The highest step comes first.
const STEPS: [Offset; 3] = [(-1, 1), (0, 1), (1, 1)];

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut map = input.char_grid(rows, cols)?;
    let has_free_ends = map.rows().all(|row| row[0] == '.' && row[cols - 1] == '.');
    input.promise(has_free_ends, "the first and last columns are empty")?;

    frames.legend(". empty, x building, * pipe, ! dead end");
    frames.show("start", || &map);
    let mut pipes = 0;
    for row in 0..rows {
        if lay_pipe(&mut map, (row, 0)) {
            pipes += 1;
            frames.show(format_args!("row {}: pipe {pipes}", row + 1), || &map);
        } else {
            frames.show(format_args!("row {}: no way", row + 1), || &map);
        }
    }
    Ok(pipes)
}

/// Lays the highest pipe from `at` to the last column, and tells whether there is one.
fn lay_pipe(map: &mut Grid<char>, at: Position) -> bool {
    let size = map.size();
    let is_laid = at.1 == size.cols() - 1
        || size.neighbours(at, &STEPS).any(|next| map[next] == '.' && lay_pipe(map, next));
    // Emptying a dead end again, as backtracking would, makes the time exponential.
    map[at] = if is_laid { '*' } else { '!' };
    is_laid
}
