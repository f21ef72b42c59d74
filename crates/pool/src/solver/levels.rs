//! Slices the water into horizontal layers, and finds each with a flood of bits.
//!
//! The layer just above a level covers the cells that are no higher than the level and
//! that the sea cannot get to through such cells. The sea only grows as it rises, so one
//! flood serves all levels. Each level adds a vectorised pass to see which cells it opens.

use grid_core::Grid;
use grid_core::tiles::{Flood, Tiling};

/// Tells `layer` of each layer of water, from the lowest: the sea that it is sealed off from, and its thickness.
pub(super) fn rise(levels: &Grid<u8>, mut layer: impl FnMut(&Flood, u32)) {
    if levels.size().rows() < 3 || levels.size().cols() < 3 {
        return;
    }
    let mut sea = Flood::new(Tiling::new(levels.size()));
    let mut level = levels.cells().iter().fold(u8::MAX, |lowest, &cell| lowest.min(cell));
    while let Some(next) = next_level(levels.cells(), level) {
        sea.open_all(levels, |cell| cell <= level);
        layer(&sea, u32::from(next - level));
        level = next;
    }
}

/// The lowest cell above `level`. Nothing changes between the two.
fn next_level(cells: &[u8], level: u8) -> Option<u8> {
    let mut gap = u8::MAX;
    for block in cells.chunks(4096) {
        // Cells at or below the level wrap round to large gaps, so a plain minimum will do.
        gap = block.iter().fold(gap, |gap, cell| gap.min(cell.wrapping_sub(level + 1)));
        if gap == 0 {
            break;
        }
    }
    gap.checked_add(level + 1)
}
