//! Floods a grid from the outside, by sides only, a tile at a time.
//!
//! Within a tile the flood is a few shifts. Between tiles a stack carries it on, and only
//! to tiles in which it gains a cell. Each cell is gained once, so all the spreading of
//! one flood's life costs O(cells), however its way winds.

use super::{BOTTOM_ROW, TOP_ROW, Tiling};
use crate::Grid;

/// The cells that are joined to the outside, as more and more cells open.
#[derive(Clone, Debug)]
pub struct Flood {
    tiling: Tiling,
    reached: Vec<u64>,
    /// Cells that would let the flood in, but that it has not found.
    sealed: Vec<u64>,
    /// Tiles that the flood is about to enter, with the cells that it enters by.
    pending: Vec<(usize, u64)>,
}

impl Flood {
    /// A flood that covers everything beyond the grid, and nothing in it.
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, reached: tiling.beyond(), sealed: tiling.empty_set(), pending: Vec::new() }
    }

    /// The cells that the flood covers, with everything beyond the grid.
    #[inline]
    pub fn reached(&self) -> &[u64] {
        &self.reached
    }

    /// The open cells that the flood cannot get to.
    #[inline]
    pub fn sealed(&self) -> &[u64] {
        &self.sealed
    }

    /// Opens the cells of `grid` that pass `test`, and floods all of them that it can.
    #[inline]
    pub fn open_all(&mut self, grid: &Grid<u8>, test: impl Fn(u8) -> bool) {
        self.tiling.pack(grid, &mut self.sealed, test);
        for (sealed, reached) in self.sealed.iter_mut().zip(&self.reached) {
            *sealed &= !reached;
        }
        for tile in self.tiling.tiles() {
            if self.sealed[tile] == 0 {
                continue;
            }
            let [above, below, left, right] = self.tiling.sides(&self.reached, tile);
            let entries = (above | below | left | right) & self.sealed[tile];
            if entries != 0 {
                // Later tiles can wait: this loop will come to them, in the order of memory.
                self.spread(tile, entries, tile, |_, _| {});
            }
        }
    }

    /// Floods `cells` of a tile and all that they unseal. Tells `gained` of each tile's new cells.
    #[inline]
    pub fn enter(&mut self, tile: usize, cells: u64, gained: impl FnMut(usize, u64)) {
        self.spread(tile, cells, usize::MAX, gained);
    }

    #[inline]
    fn spread(
        &mut self,
        mut tile: usize,
        mut entries: u64,
        last_tile: usize,
        mut gained: impl FnMut(usize, u64),
    ) {
        loop {
            let cells = fill(entries, self.sealed[tile]);
            self.sealed[tile] &= !cells;
            self.reached[tile] |= cells;
            gained(tile, cells);
            for (next, touching) in self.tiling.across(tile, cells) {
                let entries = touching & self.sealed[next];
                if next <= last_tile && entries != 0 {
                    self.sealed[next] &= !entries;
                    self.pending.push((next, entries));
                }
            }
            let Some(next) = self.pending.pop() else { return };
            (tile, entries) = next;
        }
    }
}

/// `cells`, and all of `open` that is joined to them within the tile.
#[inline]
fn fill(mut cells: u64, open: u64) -> u64 {
    let (from_above, from_below) = (open & !TOP_ROW, open & !BOTTOM_ROW);
    loop {
        let grown = cells
            | (cells << 1 & from_above)
            | (cells >> 1 & from_below)
            | ((cells << 8 | cells >> 8) & open);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
