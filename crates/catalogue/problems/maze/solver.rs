//! Count the cells on a shortest way from the top left of a maze to the bottom right, both included.
//!
//! One BFS from the start finds every cell's distance: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u64, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let maze = input.char_grid(rows, cols)?.translated("10", ".#");

    let size = maze.size();
    let paths = bfs(size, [(0, 0)], |at| size.neighbours4(at).filter(|&near| maze[near] != '#'));
    let steps = paths.cost(size.far_corner());
    input.promise(steps.is_some(), "there is a way to the exit")?;

    frames.legend(". floor, # wall, * path, N steps from the start");
    paths.show_waves(frames, "step", &maze);
    let cells = steps.unwrap_or(0) + 1;
    let goal = size.far_corner();
    paths.show_marked_path(frames, format_args!("cells: {cells}"), goal, &maze, |_| '*');
    Ok(cells)
}
