//! The method to learn: Priority-Flood, which floods inwards from the border, lowest cell first.
//!
//! **Idea.** Water stands on a cell as high as its lowest way out. The frontier starts as the
//! border, and always grows from its lowest level. A new cell is filled up to that level.
//!
//! **Why it is right.** Every way out of a new cell crosses the frontier, and no part of the
//! frontier is lower than the one in hand. It is Dijkstra's algorithm, with max in place of sum.
//!
//! **Why not drain step by step.** Repeating passes until no water moves can take a pass for each
//! cell of a winding channel: cells². Here a cell is visited once, and the frontier has a bucket
//! for each level: O(rows × cols) time for digits, and a logarithm more for any heights.

use std::collections::BTreeMap;

use grid_core::{Grid, Position};

use crate::Terrain;

/// The volume of water that stays.
pub fn solve(terrain: &Terrain) -> u64 {
    trace(terrain).cells().iter().copied().map(u64::from).sum()
}

/// The depth of water on each cell.
pub fn trace(terrain: &Terrain) -> Grid<u32> {
    let ground = terrain.to_grid();
    let size = ground.size();
    let mut depths = Grid::filled(size, 0);
    let mut seen = Grid::filled(size, false);
    let mut frontier: BTreeMap<i32, Vec<Position>> = BTreeMap::new();
    for at in size.border() {
        seen[at] = true;
        frontier.entry(ground[at]).or_default().push(at);
    }
    while let Some((level, cells)) = frontier.pop_first() {
        for near in cells.into_iter().flat_map(|at| size.neighbours4(at)) {
            if !seen[near] {
                seen[near] = true;
                let surface = ground[near].max(level);
                depths[near] = surface.abs_diff(ground[near]);
                frontier.entry(surface).or_default().push(near);
            }
        }
    }
    depths
}
