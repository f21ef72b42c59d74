//! Melts 64 cells at a time, and only where new air has just met cheese.
//!
//! Cheese that survived an hour can melt in the next only if air has reached another of
//! its sides. So each hour looks at the tiles in which that happened, finds what melts
//! with a few shifts, and only then lets the air in: that is what makes melting happen
//! all at once. A tile is looked at again only after a cell in or beside it has turned
//! to air, which each cell does once: O(rows × cols) time, however many hours it takes.

use grid_core::Grid;
use grid_core::tiles::{Flood, Tiling};

use crate::Tray;

/// The number of hours until no cheese is left.
pub fn solve(tray: &Tray) -> u64 {
    melt(&tray.cheese, |_, _, _| {}).into()
}

/// The hour in which each cell melts, or 0 if it is not cheese.
pub fn trace(tray: &Tray) -> Grid<u32> {
    let tiling = Tiling::new(tray.cheese.size());
    let mut hours = Grid::filled(tray.cheese.size(), 0);
    melt(&tray.cheese, |tile, cells, hour| {
        tiling.positions(tile, cells).for_each(|at| hours[at] = hour);
    });
    hours
}

/// Plays every hour, tells `record` what melts in which tile and when, and returns the last hour.
fn melt(grid: &Grid<u8>, mut record: impl FnMut(usize, u64, u32)) -> u32 {
    let tiling = Tiling::new(grid.size());
    // The cheese is what stays closed to the air.
    let mut air = Flood::new(tiling);
    air.open_all(grid, |cell| cell == 0);

    let mut watched: Vec<usize> =
        (0..tiling.count()).filter(|&tile| air.closed(tile) != 0).collect();
    let mut is_watched = vec![false; tiling.count()];
    let mut melting = Vec::new();
    let mut hour = 0;
    loop {
        for &tile in &watched {
            is_watched[tile] = false;
            let cells = air.closed(tile) & at_least_two(air.sides(tile));
            if cells != 0 {
                melting.push((tile, cells));
            }
        }
        watched.clear();
        if melting.is_empty() {
            return hour;
        }
        hour += 1;
        for &(tile, cells) in &melting {
            record(tile, cells, hour);
            air.enter(tile, cells, |tile| {
                if !is_watched[tile] {
                    is_watched[tile] = true;
                    watched.push(tile);
                }
            });
        }
        melting.clear();
    }
}

/// The bits that are set in two or more of four words.
fn at_least_two([a, b, c, d]: [u64; 4]) -> u64 {
    (a & b) | (c & d) | ((a | b) & (c | d))
}
