//! The fewest steps from `S` to `E` in a maze whose walls are `#`, or -1 if there is no way.
//!
//! One BFS from `S` finds every cell's distance: O(rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, distances};

/// The answer may be of any type that can be printed.
pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<i64, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let maze = input.char_grid(rows, cols)?;
    frames.show("maze", || &maze);

    let size = maze.size();
    let steps = distances(size, maze.find(&'S'), |at| {
        size.neighbours4(at).filter(|&near| maze[near] != '#')
    });
    frames.show("steps", || {
        Grid::from_fn(size, |at| steps[at].map_or(maze[at].to_string(), |step| step.to_string()))
    });
    Ok(maze.find(&'E').and_then(|exit| steps[exit]).map_or(-1, i64::from))
}
