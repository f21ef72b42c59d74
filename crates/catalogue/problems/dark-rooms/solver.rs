//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2665>
//!
//! Entering a dark room costs 1 and any other cell nothing, so a plain BFS would not do. A 0-1 BFS
//! puts the free steps at the front of its queue: O(cells) time.

use grid_core::{Frames, Grid, Paths, ScanError, Scanner, Size, or_minus_one, zero_one_bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let maze = input.char_grid(n, n)?.translated("10", ".#");

    let size = maze.size();
    let paths = zero_one_bfs(size, [(0, 0)], |at| {
        maze.cells_beside(at).map(|(near, &cell)| (near, cell == '#'))
    });
    show(frames, &maze, &paths);
    Ok(or_minus_one(paths.cost(size.far_corner())))
}

fn show(frames: &mut Frames, maze: &Grid<char>, paths: &Paths<Size>) {
    frames.legend(". lit, # dark, * path, L room that is lit on the way, N rooms lit to get here");
    paths.show_waves(frames, "lit", maze);
    let goal = maze.size().far_corner();
    let answer = or_minus_one(paths.cost(goal));
    let mark = |at| if maze[at] == '#' { 'L' } else { '*' };
    paths.show_marked_path(frames, format_args!("rooms lit: {answer}"), goal, maze, mark);
}
