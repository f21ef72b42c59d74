//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2589>
//!
//! One BFS from every land cell: O((rows × cols)²) time. Two searches would do for a tree, but land
//! can have loops.

use grid_core::{Frames, Grid, ScanError, Scanner, Steps};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("LW", ".#");

    let walks = map.find_all(&'.').map(|start| map.steps_from([start], |&cell| cell == '.'));
    let longest = walks.max_by_key(Steps::greatest);

    show(frames, &map, longest.as_ref());
    Ok(longest.map_or(0, |steps| steps.greatest()))
}

fn show(frames: &mut Frames, map: &Grid<char>, longest: Option<&Steps>) {
    frames.legend(". land, # water, * longest walk, N steps from its start");
    let Some(steps) = longest else {
        frames.show("no land", || map);
        return;
    };
    frames.show(format_args!("farthest: {}", steps.greatest()), || steps.over(map));
    let end = map.size().positions().max_by_key(|&at| steps.to(at)).unwrap_or_default();
    steps.show_path(frames, end, map);
}
