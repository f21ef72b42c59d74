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

/// Three bitboards, stored together because they are used together.
#[derive(Clone, Copy, Debug)]
struct Tile {
    reached: u64,
    sealed: u64,
    /// The closed cells while the tile is watched, else 0. It is a mask and not a `bool`, so that
    /// one test covers both it and `sealed`.
    watched: u64,
}

impl Tile {
    #[inline(always)]
    fn reach(&mut self, cells: u64) {
        self.reached |= cells;
        self.sealed &= !cells;
    }

    #[inline(always)]
    fn closed(self) -> u64 {
        !(self.reached | self.sealed)
    }
}

impl Flood {
    /// A flood that has reached everything beyond the grid. All cells in it are closed.
    pub fn new(tiling: Tiling) -> Self {
        let mut tiles = Vec::with_capacity(tiling.count());
        tiling.beyond().for_each(|reached| tiles.push(Tile { reached, sealed: 0, watched: 0 }));
        Self { tiling, tiles, pending: Vec::new() }
    }

    /// The closed cells of a tile.
    #[inline(always)]
    pub fn closed(&self, tile: usize) -> u64 {
        self.tiles[tile].closed()
    }

    /// Watches a tile: [`Flood::enter`] reports it once, when the flood next touches its closed cells.
    #[inline(always)]
    pub fn set_alarm(&mut self, tile: usize) {
        self.tiles[tile].watched = self.tiles[tile].closed();
    }

    /// The sealed cells of every tile in turn.
    #[inline(always)]
    pub fn sealed(&self) -> impl Iterator<Item = u64> + '_ {
        self.tiles.iter().map(|tile| tile.sealed)
    }

    /// The cells of a real tile whose neighbour above, below, to the left and to the right is reached.
    #[inline(always)]
    pub fn sides(&self, tile: usize) -> [u64; 4] {
        let [here, above, below, left, right] = self.reached_around(tile);
        [
            (here << 1 & !TOP_ROW) | (above >> 7 & TOP_ROW),
            (here >> 1 & !BOTTOM_ROW) | (below << 7 & BOTTOM_ROW),
            here << 8 | left >> 56,
            here >> 8 | right << 56,
        ]
    }

    /// The reached cells of a tile and of those above, below, left and right of it.
    #[inline(always)]
    fn reached_around(&self, tile: usize) -> [u64; 5] {
        let reached = |tile: usize| self.tiles[tile].reached;
        let stride = self.tiling.stride;
        [
            reached(tile),
            reached(tile - stride),
            reached(tile + stride),
            reached(tile - 1),
            reached(tile + 1),
        ]
    }

    /// Opens the cells of `grid` that pass `test`, and floods all that it can.
    #[inline(always)]
    pub fn open_all(&mut self, grid: &Grid<u8>, test: impl Fn(u8) -> bool) {
        self.tiling.pack(grid, test, |tile, open| {
            let here = &mut self.tiles[tile];
            if here.closed() == 0 {
                return;
            }
            here.sealed |= open & here.closed();
            let sealed = here.sealed;
            // A quick test first, because most tiles are far from the flood.
            if self.reached_around(tile).iter().fold(0, |any, reached| any | reached) != 0 {
                let [above, below, left, right] = self.sides(tile);
                let entries = (above | below | left | right) & sealed;
                if entries != 0 {
                    // Skip a later tile with closed cells: this loop will flood it in its turn.
                    let can_wait = |next: usize, there: Tile| next > tile && there.closed() != 0;
                    self.spread(tile, entries, can_wait, |_| {});
                }
            }
        });
    }

    /// Floods `cells` of a real tile, and all that they unseal. Tells `notify` of each
    /// watched tile that the flood touches.
    #[inline(always)]
    pub fn enter(&mut self, tile: usize, cells: u64, notify: impl FnMut(usize)) {
        self.spread(tile, cells, |_, _| false, notify);
    }

    #[inline(always)]
    fn spread(
        &mut self,
        mut tile: usize,
        mut entries: u64,
        can_wait: impl Fn(usize, Tile) -> bool,
        mut notify: impl FnMut(usize),
    ) {
        let tiling = self.tiling;
        let tiles = &mut self.tiles[..];
        loop {
            let here = &mut tiles[tile];
            let cells = if here.sealed == 0 { entries } else { fill(entries, here.sealed) };
            here.reach(cells);
            if here.watched != 0 {
                here.watched = 0;
                notify(tile);
            }
            // Keep one next tile out of the stack. In a narrow passage that saves a push and a pop.
            let mut onward = None;
            each_way(
                #[inline(always)]
                |way| {
                    let (next, touching) = tiling.across(tile, cells, way);
                    let there = &mut tiles[next];
                    if touching & (there.sealed | there.watched) == 0 || can_wait(next, *there) {
                        return;
                    }
                    if touching & there.sealed == 0 {
                        there.watched = 0;
                        return notify(next);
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
#[inline(always)]
fn fill(mut cells: u64, open: u64) -> u64 {
    let (from_above, from_below) = (open & !TOP_ROW, open & !BOTTOM_ROW);
    let grow = |cells: u64| {
        cells
            | (cells << 1 & from_above)
            | (cells >> 1 & from_below)
            | ((cells << 8 | cells >> 8) & open)
    };
    loop {
        let grown = grow(cells);
        if grown == cells {
            return cells;
        }
        // The loop's exit causes branch mispredictions, so it is tested only every third step.
        cells = grow(grow(grown));
    }
}
