//! Lets a sea rise around the grid.
//!
//! Water on a cell can stand as high as the lowest way out, which is the level at which a
//! rising sea would first come in. Both kernels find that level for every cell in
//! O(rows × cols) time: `levels` when there are few heights, `priority_flood` for any.

mod levels;
mod priority_flood;
mod radix_queue;

use grid_core::Grid;
use grid_core::tiles::Tiling;

use crate::input::{Heights, Terrain};

/// Rows shorter than this fill no vector.
const SHORT_ROW: usize = 16;

/// The volume of water that stays.
pub fn solve(terrain: &Terrain) -> u64 {
    let mut volume = 0;
    match &terrain.heights {
        // Turning a grid does not change its volume, and long rows vectorise.
        Heights::Narrow { base, levels }
            if levels.size().cols() < SHORT_ROW.min(levels.size().rows()) =>
        {
            return solve(&Terrain {
                heights: Heights::Narrow { base: *base, levels: levels.transposed() },
            });
        }
        Heights::Narrow { levels, .. } => levels::rise(levels, |sea, thickness| {
            let area: u64 = sea.sealed().map(|water| u64::from(water.count_ones())).sum();
            volume += area * u64::from(thickness);
        }),
        Heights::Wide(heights) => {
            priority_flood::fill(heights, |_, depth| volume += u64::from(depth));
        }
    }
    volume
}

/// The depth of water on each cell.
pub fn trace(terrain: &Terrain) -> Grid<u32> {
    match &terrain.heights {
        Heights::Narrow { levels, .. } => {
            let tiling = Tiling::new(levels.size());
            let mut depths = Grid::filled(levels.size(), 0);
            levels::rise(levels, |sea, thickness| {
                for (tile, water) in sea.sealed().enumerate().filter(|&(_, water)| water != 0) {
                    tiling.positions(tile, water).for_each(|at| depths[at] += thickness);
                }
            });
            depths
        }
        Heights::Wide(heights) => {
            let cols = heights.size().cols();
            let mut depths = Grid::filled(heights.size(), 0);
            priority_flood::fill(heights, |cell, depth| depths[(cell / cols, cell % cols)] = depth);
            depths
        }
    }
}
