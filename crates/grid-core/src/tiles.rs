//! Sets of cells as 8 × 8 tiles, each one `u64`, so that one instruction handles 64 cells.
//!
//! A tile's byte `c` is its column `c`, and bit `r` of that byte is its row `r`. Moving
//! every cell sideways is a shift by 8; moving them up or down is a shift by 1 and a mask.
//! Unlike 64 cells of a row, a square serves vertical and horizontal runs equally well.

mod flood;

use crate::{Grid, Position, Size};
pub use flood::Flood;

const SIDE: usize = 8;
const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// How a grid is cut into tiles. A ring of spare tiles surrounds it, so that every
/// real tile has four neighbours; the ring's left and right sides are the same tiles.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    size: Size,
    stride: usize,
}

impl Tiling {
    /// The tiling of a grid of this size.
    pub fn new(size: Size) -> Self {
        Self { size, stride: size.cols().div_ceil(SIDE) + 1 }
    }

    /// A set with no cell in it: one word a tile.
    pub fn empty_set(self) -> Vec<u64> {
        vec![0; (self.size.rows().div_ceil(SIDE) + 2) * self.stride]
    }

    /// The tiles between the ring's top and bottom, which include all real ones.
    #[inline]
    pub fn tiles(self) -> std::ops::Range<usize> {
        self.stride..(self.size.rows().div_ceil(SIDE) + 1) * self.stride
    }

    /// Makes `set` the cells of `grid` that pass `test`.
    #[inline]
    pub fn pack(self, grid: &Grid<u8>, set: &mut [u64], test: impl Fn(u8) -> bool) {
        let cols = self.size.cols();
        let mut columns = vec![0_u8; cols.next_multiple_of(SIDE)];
        let bands = grid.cells().chunks(SIDE * cols);
        for (band, tiles) in bands.zip(set[self.stride..].chunks_exact_mut(self.stride)) {
            columns.fill(0);
            // Shifting in the rows from the bottom up takes only byte operations, which vectorise.
            for row in band.chunks_exact(cols).rev() {
                for (column, &cell) in columns.iter_mut().zip(row) {
                    *column = *column << 1 | u8::from(test(cell));
                }
            }
            for (tile, bytes) in tiles.iter_mut().zip(columns.as_chunks().0) {
                *tile = u64::from_le_bytes(*bytes);
            }
        }
    }

    /// The positions of the cells `bits` of a tile.
    pub fn positions(self, tile: usize, mut bits: u64) -> impl Iterator<Item = Position> {
        let (top, left) = ((tile / self.stride - 1) * SIDE, tile % self.stride * SIDE);
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some((top + bit % SIDE, left + bit / SIDE))
        })
    }

    /// The cells of a tile whose neighbour above, below, to the left and to the right is in `set`.
    #[inline]
    pub fn sides(self, set: &[u64], tile: usize) -> [u64; 4] {
        let here = set[tile];
        [
            (here << 1 & !TOP_ROW) | (set[tile - self.stride] >> 7 & TOP_ROW),
            (here >> 1 & !BOTTOM_ROW) | (set[tile + self.stride] << 7 & BOTTOM_ROW),
            here << 8 | set[tile - 1] >> 56,
            here >> 8 | set[tile + 1] << 56,
        ]
    }

    /// The four tiles around a tile, each with those of its cells that touch `bits`.
    #[inline]
    pub fn across(self, tile: usize, bits: u64) -> [(usize, u64); 4] {
        [
            (tile - self.stride, bits << 7 & BOTTOM_ROW),
            (tile + self.stride, bits >> 7 & TOP_ROW),
            (tile - 1, bits << 56),
            (tile + 1, bits >> 56),
        ]
    }

    /// The set of everything beyond the grid: the ring, and the overhang of the last tiles.
    fn beyond(self) -> Vec<u64> {
        let mut set = self.empty_set();
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let (top, rest) = set.split_at_mut(self.stride);
        top.fill(!0);
        for (band, tiles) in rest.chunks_exact_mut(self.stride).enumerate() {
            let rows_left = rows.saturating_sub(band * SIDE);
            if rows_left < SIDE {
                tiles.fill(TOP_ROW * (0xFF << rows_left & 0xFF));
            }
            tiles[cols / SIDE] |= !0 << (cols % SIDE * SIDE);
            tiles[self.stride - 1] = !0;
        }
        set
    }
}
