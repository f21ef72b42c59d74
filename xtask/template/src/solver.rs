//! One BFS from `S` finds every cell's distance: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner};

/// The answer may be of any type that can be printed.
pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<i64, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let maze = input.char_grid(rows, cols)?;
    let exit = maze.find(&'E').ok_or_else(|| input.error("the maze has no E"))?;

    let steps = maze.steps_from(maze.find(&'S'), |&cell| cell != '#');
    frames.legend(". floor, # wall, E exit, * path, N steps from S");
    steps.show_waves(frames, "step", &maze);
    steps.show_path(frames, exit, &maze);
    Ok(steps.to(exit).map_or(-1, i64::from))
}
