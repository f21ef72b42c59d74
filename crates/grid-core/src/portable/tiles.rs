//! Bitboards: sets of cells as 8 × 8 tiles, each one `u64`, so that one instruction handles 64 cells.
//! They serve the tuned `cheese` and `pool` solvers, and are not meant for other use.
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

    /// How many tiles there are, with the ring.
    pub fn count(self) -> usize {
        (self.size.rows().div_ceil(SIDE) + 2) * self.stride
    }

    /// Tells `visit` of each real tile in turn, with those of its cells in `grid` that pass `test`.
    /// Its bits beyond the grid mean nothing.
    #[inline(always)]
    fn pack(self, grid: &Grid<u8>, test: impl Fn(u8) -> bool, mut visit: impl FnMut(usize, u64)) {
        let cols = self.size.cols();
        let mut columns = vec![0_u8; cols.next_multiple_of(SIDE)];
        for (band, cells) in (1..).zip(grid.cells().chunks(SIDE * cols)) {
            let row = |row: usize| &cells[(row * cols).min(cells.len() - cols)..][..cols];
            let rows: [&[u8]; SIDE] =
                [row(7), row(6), row(5), row(4), row(3), row(2), row(1), row(0)];
            // Shifting in the rows from the bottom up takes only byte operations, which vectorise.
            for (col, column) in columns[..cols].iter_mut().enumerate() {
                *column = rows.iter().fold(0, |bits, row| bits + bits + u8::from(test(row[col])));
            }
            for (tile, bytes) in (band * self.stride..).zip(columns.chunks_exact(SIDE)) {
                visit(tile, u64::from_le_bytes(bytes.try_into().expect("a tile has 8 columns")));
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

    /// The next tile that way, with those of its cells that touch `bits`.
    #[inline(always)]
    fn across(self, tile: usize, bits: u64, way: Way) -> (usize, u64) {
        match way {
            Way::Up => (tile - self.stride, bits << 7 & BOTTOM_ROW),
            Way::Down => (tile + self.stride, bits >> 7 & TOP_ROW),
            Way::Left => (tile - 1, bits << 56),
            Way::Right => (tile + 1, bits >> 56),
        }
    }

    /// For each tile, its cells beyond the grid: all of the ring, and the overhang of the last tiles.
    fn beyond(self) -> impl Iterator<Item = u64> {
        let inside = |side: usize, tile: usize| side.saturating_sub(tile * SIDE).min(SIDE);
        let bands =
            (0..=self.size.rows().div_ceil(SIDE)).map(move |band| inside(self.size.rows(), band));
        std::iter::once(0).chain(bands).flat_map(move |rows| {
            (0..self.stride).map(move |tile| match inside(self.size.cols(), tile) {
                SIDE => TOP_ROW * (0xFF << rows & 0xFF),
                cols => (TOP_ROW * (0xFF << rows & 0xFF)) | !0 << (cols * SIDE),
            })
        })
    }
}

#[derive(Clone, Copy)]
enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    /// Extends `cells` in this direction for as long as `open` allows. Shifts by 1, 2 and 4 cover
    /// all 7 steps across a tile.
    #[inline(always)]
    fn slide(self, mut cells: u64, open: u64) -> u64 {
        let mut open = match self {
            Self::Up => open & !BOTTOM_ROW,
            Self::Down => open & !TOP_ROW,
            Self::Left | Self::Right => open,
        };
        for stride in [1, 2, 4] {
            let moved = |bits: u64| match self {
                Self::Up => bits >> stride,
                Self::Down => bits << stride,
                Self::Left => bits >> (8 * stride),
                Self::Right => bits << (8 * stride),
            };
            cells |= moved(cells) & open;
            open &= moved(open);
        }
        cells
    }
}

/// Calls `visit` for each direction. Unrolled, so that the direction is a constant in each call.
#[inline(always)]
fn each_way(mut visit: impl FnMut(Way)) {
    visit(Way::Up);
    visit(Way::Down);
    visit(Way::Left);
    visit(Way::Right);
}
