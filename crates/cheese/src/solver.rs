//! Melts 64 cells at a time, on bitboards, and only where new air has just met cheese.
//!
//! An hour first finds what melts in every tile on the worklist, with a few shifts, and only
//! then lets the air in: that is what makes melting happen all at once. A tile in which
//! nothing melts leaves the worklist, and the flood puts it back when air reaches another side
//! of its cheese. So each visit to a tile is paid for by a cell that turned to air, which a
//! cell does once: O(rows × cols) time, however many hours it takes.

use grid_core::Grid;
use grid_core::tiles::{Flood, Tiling};

use crate::Tray;

/// The number of hours until no cheese is left.
pub fn solve(tray: &Tray) -> u64 {
    if is_one_line(tray) {
        return tray.cheese.cells().contains(&1).into();
    }
    melt(&tray.cheese, |_, _, _| {}).into()
}

/// The hour in which each cell melts, or 0 if it is not cheese.
pub fn trace(tray: &Tray) -> Grid<u32> {
    if is_one_line(tray) {
        return tray.cheese.map(u32::from);
    }
    let tiling = Tiling::new(tray.cheese.size());
    let mut hours = Grid::filled(tray.cheese.size(), 0);
    melt(&tray.cheese, |tile, cells, hour| {
        tiling.positions(tile, cells).for_each(|at| hours[at] = hour);
    });
    hours
}

/// In one row or column every cell has two sides beyond the grid, so all melts in the first hour.
/// Tiles would be mostly padding there.
fn is_one_line(tray: &Tray) -> bool {
    tray.cheese.size().rows() == 1 || tray.cheese.size().cols() == 1
}

/// Plays every hour, tells `record` what melts in which tile and when, and returns the last hour.
fn melt(grid: &Grid<u8>, mut record: impl FnMut(usize, u64, u32)) -> u32 {
    let tiling = Tiling::new(grid.size());
    // The cheese is what stays closed to the air.
    let mut air = Flood::new(tiling);
    air.open_all(grid, |cell| cell == 0);

    // Each tile that may melt, with the cells that melt in it this hour.
    let mut worklist: Vec<(usize, u64)> =
        (0..tiling.count()).filter(|&tile| air.closed(tile) != 0).map(|tile| (tile, 0)).collect();
    let mut hour = 0;
    loop {
        let mut melting = 0;
        for index in 0..worklist.len() {
            let (tile, _) = worklist[index];
            let cells = air.closed(tile) & at_least_two(air.sides(tile));
            if cells == 0 {
                air.set_alarm(tile);
            } else {
                worklist[melting] = (tile, cells);
                melting += 1;
            }
        }
        if melting == 0 {
            return hour;
        }
        hour += 1;
        worklist.truncate(melting);
        for index in 0..melting {
            let (tile, cells) = worklist[index];
            record(tile, cells, hour);
            air.enter(tile, cells, |touched| worklist.push((touched, 0)));
        }
    }
}

/// The bits that are set in two or more of four words.
fn at_least_two([a, b, c, d]: [u64; 4]) -> u64 {
    (a & b) | (c & d) | ((a | b) & (c | d))
}
