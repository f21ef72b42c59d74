//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/16946>
//!
//! A search from every wall is too slow. Measure each region of the floor once, with a flood fill.
//! A broken wall then joins the regions beside it: O(rows × cols) time in all.

use grid_core::{Frames, Grid, Regions, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<Grid<usize>, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let size = map.size();
    let floor = regions(size, |at| map[at] == '0', |at| size.neighbours4(at));

    let mut reach = Grid::filled(size, 0);
    let mut beside = Vec::new();
    for wall in map.find_all(&'1') {
        beside.clear();
        beside.extend(size.neighbours4(wall).filter_map(|near| floor.labels[near]));
        // A region may touch the wall on several sides, but it counts only once.
        beside.sort_unstable();
        beside.dedup();
        let joined: usize = beside.iter().map(|&region| floor.sizes[region]).sum();
        reach[wall] = 1 + joined;
    }

    show(frames, &map, &floor, &reach);
    Ok(reach.map(|cells| cells % 10))
}

fn show(frames: &mut Frames, map: &Grid<char>, floor: &Regions, reach: &Grid<usize>) {
    frames.legend(
        "# wall, . floor, a the first region (b the next and so on), N cells (as the frame's heading says)",
    );
    frames.show("regions", || floor.picture().marked(map.find_all(&'1'), '#'));
    frames.show("their sizes", || {
        let sizes = floor.labels.map(|label| label.map(|region| floor.sizes[region]));
        sizes.over(&Grid::filled(map.size(), '#'))
    });
    frames.show("reach of each wall", || reach.marked(map.find_all(&'0'), '.'));
}
