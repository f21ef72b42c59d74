//! Only lit rooms can be entered. Count the fewest dark rooms that must be lit to get from the top
//! left to the bottom right.
//!
//! Entering a dark room costs 1 and any other cell nothing, so this takes Dijkstra's algorithm, and not a
//! plain BFS: O(cells × log(cells)) time.

use grid_core::{Frames, ScanError, Scanner, dijkstra, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let maze = input.char_grid(n, n)?.translated("10", ".#");

    let size = maze.size();
    let paths = dijkstra(size, [(0, 0)], |at| {
        size.neighbours4(at).map(|near| (near, u64::from(maze[near] == '#')))
    });
    frames.legend(". lit, # dark, * path, L room that is lit on the way, N rooms lit to get here");
    paths.show_waves(frames, "lit", &maze);
    let goal = size.far_corner();
    let answer = or_minus_one(paths.cost(goal));
    let mark = |at| if maze[at] == '#' { 'L' } else { '*' };
    paths.show_marked_path(frames, format_args!("rooms lit: {answer}"), goal, &maze, mark);
    Ok(answer)
}
