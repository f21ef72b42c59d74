//! Print every cell's distance from the goal: 0 for a wall, and -1 for floor with no way there.
//!
//! One BFS from the goal: O(rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("012", "#.G");

    let size = map.size();
    let paths = bfs(size, map.find(&'G'), |at| map.neighbours4_where(at, |&cell| cell != '#'));
    frames.legend(". not reached yet, # wall, ! no way to the goal, N steps from the goal");
    paths.show_waves(frames, "step", &map);
    frames.show("in the end", || paths.costs().over(&map.translated(".", "!")));

    let distance = |at| if map[at] == '#' { 0 } else { paths.cost(at).map_or(-1, i128::from) };
    Ok(Grid::from_fn(size, distance).spaced())
}
