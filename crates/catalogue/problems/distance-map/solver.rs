//! Print every cell's distance from the goal: 0 for a wall, and -1 for floor with no way there.
//!
//! One BFS from the goal: O(rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, bfs, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("012", "#.G");

    let size = map.size();
    let paths =
        bfs(size, map.find(&'G'), |at| size.neighbours4(at).filter(|&near| map[near] != '#'));
    frames.legend(". not reached yet, # wall, ! no way to the goal, N steps from the goal");
    paths.show_waves(frames, "step", &map);
    frames.show("in the end", || paths.costs().over(&map.translated(".", "!")));

    let distance = |at| if map[at] == '#' { Some(0) } else { paths.cost(at) };
    Ok(Grid::from_fn(size, |at| or_minus_one(distance(at))).spaced())
}
