//! The fewest steps from `S` to `E` in a maze whose walls are `#`, or -1 if there is no way.
//!
//! One BFS from `S` finds every cell's distance: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, bfs, or_minus_one};

/// The answer may be of any type that can be printed.
pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let maze = input.char_grid(rows, cols)?;
    let exit = maze.find(&'E').ok_or_else(|| input.error("the maze has no E"))?;

    let size = maze.size();
    let paths =
        bfs(size, maze.find(&'S'), |at| maze.neighbours4_where(at, |&cell| cell != '#'));
    frames.legend(". floor, # wall, E exit, * path, N steps from S");
    paths.show_waves(frames, "step", &maze);
    paths.show_marked_path(frames, "path", exit, &maze, |_| '*');
    Ok(or_minus_one(paths.cost(exit)))
}
