//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1261>
//!
//! Entering a wall costs 1 and any other cell nothing, so a plain BFS would not do. A 0-1 BFS
//! puts the free steps at the front of its queue: O(cells) time.

use grid_core::{Frames, Grid, Paths, ScanError, Scanner, Size, or_minus_one, zero_one_bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let maze = input.char_grid(rows, cols)?.translated("01", ".#");

    let size = maze.size();
    let paths = zero_one_bfs(size, [(0, 0)], |at| {
        maze.cells_beside(at).map(|(near, &cell)| (near, cell == '#'))
    });
    show(frames, &maze, &paths);
    Ok(or_minus_one(paths.cost(size.far_corner())))
}

fn show(frames: &mut Frames, maze: &Grid<char>, paths: &Paths<Size>) {
    frames.legend(". room, # wall, * path, B broken wall, N walls broken to get here");
    paths.show_waves(frames, "broken", maze);
    let goal = maze.size().far_corner();
    let answer = or_minus_one(paths.cost(goal));
    let mark = |at| if maze[at] == '#' { 'B' } else { '*' };
    paths.show_marked_path(frames, format_args!("walls: {answer}"), goal, maze, mark);
}
