//! Floods a grid from the outside, by sides only, a tile at a time.
//!
//! Within a tile the flood is a few shifts. Between tiles a stack carries it on, and only
//! to tiles in which it gains a cell. Each cell is gained once, so all the spreading of
//! one flood's life costs O(cells), however its way winds.

use super::{BOTTOM_ROW, TOP_ROW, Tiling, each_way};
use crate::Grid;

/// The cells that are joined to the outside, as more and more cells open.
///
/// Each cell is *reached*, or *sealed* (open, but out of the flood's reach), or *closed*.
#[derive(Clone, Debug)]
pub struct Flood {
    tiling: Tiling,
    tiles: Vec<Tile>,
    /// Tiles that the flood is about to enter, with the cells that it enters by.
    pending: Vec<(usize, u64)>,
}

/// Side by side, because whatever looks at one of these soon looks at the other.
#[derive(Clone, Copy, Debug)]
struct Tile {
    reached: u64,
    sealed: u64,
}

impl Tile {
    #[inline]
    fn reach(&mut self, cells: u64) {
        self.reached |= cells;
        self.sealed &= !cells;
    }

    #[inline]
    fn closed(self) -> u64 {
        !(self.reached | self.sealed)
    }
}

impl Flood {
    /// A flood that has reached everything beyond the grid. All cells in it are closed.
    pub fn new(tiling: Tiling) -> Self {
        let mut tiles = Vec::with_capacity(tiling.count());
        tiling.beyond().for_each(|reached| tiles.push(Tile { reached, sealed: 0 }));
        Self { tiling, tiles, pending: Vec::new() }
    }

    /// The closed cells of a tile.
    #[inline]
    pub fn closed(&self, tile: usize) -> u64 {
        self.tiles[tile].closed()
    }

    /// The sealed cells of every tile in turn.
    #[inline]
    pub fn sealed(&self) -> impl Iterator<Item = u64> + '_ {
        self.tiles.iter().map(|tile| tile.sealed)
    }

    /// The cells of a real tile whose neighbour above, below, to the left and to the right is reached.
    #[inline]
    pub fn sides(&self, tile: usize) -> [u64; 4] {
        self.tiling.sides(tile, |tile| self.tiles[tile].reached)
    }

    /// Opens the cells of `grid` that pass `test`, and floods all that it can.
    #[inline]
    pub fn open_all(&mut self, grid: &Grid<u8>, test: impl Fn(u8) -> bool) {
        self.tiling.pack(grid, test, |tile, open| {
            let here = &mut self.tiles[tile];
            if here.closed() == 0 {
                return;
            }
            here.sealed |= open & here.closed();
            let sealed = here.sealed;
            if sealed != 0 {
                let [above, below, left, right] = self.sides(tile);
                let entries = (above | below | left | right) & sealed;
                if entries != 0 {
                    // A later tile with closed cells gets its own turn, when more of it is open.
                    let can_wait = |next: usize, there: Tile| next > tile && there.closed() != 0;
                    self.spread(tile, entries, can_wait, |_| {});
                }
            }
        });
    }

    /// Floods `cells` of a real tile, and all that they unseal. Tells `met` of each tile
    /// in which the flood may have come up against closed cells.
    #[inline]
    pub fn enter(&mut self, tile: usize, cells: u64, met: impl FnMut(usize)) {
        self.spread(tile, cells, |_, _| false, met);
    }

    #[inline]
    fn spread(
        &mut self,
        mut tile: usize,
        mut entries: u64,
        can_wait: impl Fn(usize, Tile) -> bool,
        mut met: impl FnMut(usize),
    ) {
        let (tiling, tiles) = (self.tiling, &mut self.tiles[..]);
        loop {
            let here = &mut tiles[tile];
            let cells = if here.sealed == 0 { entries } else { fill(entries, here.sealed) };
            here.reach(cells);
            if here.closed() != 0 {
                met(tile);
            }
            // In a channel there is one way on, which need not go through the stack.
            let mut onward = None;
            each_way(
                #[inline(always)]
                |way| {
                    let (next, touching) = tiling.across(tile, cells, way);
                    if touching == 0 {
                        return;
                    }
                    let there = &mut tiles[next];
                    if touching & !there.reached == 0 || can_wait(next, *there) {
                        return;
                    }
                    if touching & there.sealed == 0 {
                        return met(next);
                    }
                    let entries = way.slide(touching & there.sealed, there.sealed);
                    there.reach(entries);
                    if let Some(other) = onward.replace((next, entries)) {
                        self.pending.push(other);
                    }
                },
            );
            let Some(next) = onward.or_else(|| self.pending.pop()) else { return };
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
