//! The state between waves: one countdown a cell, in a flat array with padding.
//!
//! In a large grid each row has its own memory page, and a wave that touches every row overfills the
//! processor's cache of page addresses (the TLB). Blocks of 64 x 64 cure this, but make thin fronts
//! and smaller grids about 1.5 times slower. So the cells are stored in rows.

use grid_core::{Grid, Position};

/// The count of a cell that has fallen, or of the padding. Its neighbours can lower it
/// by 9 at most, so it never comes near 0 and needs no test of its own.
pub(super) const GONE: i8 = i8::MAX;

/// With fewer rows than this, the padding above and below would be a large share of memory.
const FEW_ROWS: usize = 16;

pub(super) struct Beach {
    /// How many more empty neighbours each cell needs. At 0 or below, it is about to fall.
    pub needs: Vec<i8>,
    /// The wave that takes the cells which are about to fall.
    pub wave: u32,
    pub addressing: Addressing,
}

#[derive(Clone, Copy)]
pub(super) struct Addressing {
    /// From a cell to the one below it. One padding column serves both ends of a row.
    pub stride: usize,
    transposed: bool,
}

impl Beach {
    #[allow(clippy::cast_possible_wrap)] // A strength is at most 9.
    pub fn new(strengths: &Grid<u8>) -> Self {
        let size = strengths.size();
        if size.rows() < FEW_ROWS.min(size.cols()) {
            let mut beach = Self::new(&strengths.transposed());
            beach.addressing.transposed = true;
            return beach;
        }
        let stride = size.cols() + 1;
        let length = (size.rows() + 2) * stride + 1;
        let mut needs = Vec::with_capacity(length);
        needs.resize(stride + 1, GONE);
        for row in strengths.rows() {
            needs.extend(row.iter().map(|&strength| strength as i8));
            needs.push(GONE);
        }
        needs.resize(length, GONE);
        Self { needs, wave: 0, addressing: Addressing { stride, transposed: false } }
    }

    /// The cells that the next wave takes.
    pub fn falling(&self) -> impl Iterator<Item = usize> + '_ {
        const BLOCK: usize = 32;
        // A block's minimum is a few vector instructions, and rules most blocks out.
        let blocks = self.needs.chunks(BLOCK).enumerate();
        blocks
            .filter(|(_, needs)| needs.iter().fold(GONE, |least, &need| need.min(least)) <= 0)
            .flat_map(|(block, needs)| {
                (0..needs.len()).filter(|&at| needs[at] <= 0).map(move |at| block * BLOCK + at)
            })
    }
}

impl Addressing {
    pub fn position(self, cell: usize) -> Position {
        let (row, col) = (cell / self.stride - 1, cell % self.stride - 1);
        if self.transposed { (col, row) } else { (row, col) }
    }
}
