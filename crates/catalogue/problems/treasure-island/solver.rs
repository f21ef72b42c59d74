//! Of all the pairs of land cells between which one can walk, find the pair whose shortest walk is
//! the longest. Print its length.
//!
//! One BFS from every land cell: O((rows × cols)²) time. Two searches would do for a tree, but land
//! can have loops.

use grid_core::{Frames, ScanError, Scanner, bfs, distances};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("LW", ".#");
    let size = map.size();
    let land_beside = |at| map.neighbours4_where(at, |&cell| cell == '.');

    let walks = map.find_all(&'.').filter_map(|start| {
        let steps = distances(size, [start], land_beside);
        let (end, &length) = steps.iter().max_by_key(|&(_, &length)| length)?;
        Some((length?, start, end))
    });
    frames.legend(". land, # water, * longest walk, N steps from its start");
    let Some((length, start, end)) = walks.max() else {
        frames.show("no land", || &map);
        return Ok(0);
    };

    let paths = bfs(size, [start], land_beside);
    frames.show(format_args!("farthest: {length}"), || paths.costs().over(&map));
    paths.show_path(frames, end, &map);
    Ok(length)
}
