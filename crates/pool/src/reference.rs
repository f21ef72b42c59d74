//! The rules followed literally: fill everything to the brim, and let water run
//! to lower neighbours until none moves.

use grid_core::{Grid, Position, Size};
use itertools::Itertools;

use crate::Terrain;

pub fn solve(terrain: &Terrain) -> u64 {
    trace(terrain).cells().iter().copied().map(u64::from).sum()
}

pub fn trace(terrain: &Terrain) -> Grid<u32> {
    drain(&terrain.to_grid(), Size::neighbours4)
}

pub fn drain<N: Iterator<Item = Position>>(
    ground: &Grid<i32>,
    neighbours: fn(Size, Position) -> N,
) -> Grid<u32> {
    let size = ground.size();
    let inner = size.positions().filter(|&at| size.inset(at) > 0).collect_vec();
    let mut surface =
        Grid::from_fn(size, |at| if size.inset(at) == 0 { ground[at] } else { i32::MAX });
    let mut moved = true;
    while moved {
        moved = false;
        for &at in &inner {
            for near in neighbours(size, at) {
                let drained = surface[near].max(ground[at]);
                if drained < surface[at] {
                    surface[at] = drained;
                    moved = true;
                }
            }
        }
    }
    Grid::from_fn(size, |at| surface[at].abs_diff(ground[at]))
}
