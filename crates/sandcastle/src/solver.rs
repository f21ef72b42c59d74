//! Counts waves by letting each cell count down the empty neighbours that it needs.
//!
//! A cell falls in the wave after its count reaches 0. An empty cell starts at 0, so
//! it "falls in wave 0" and needs no case of its own.
//!
//! There are two ways to play a wave on the same counts. A `sweep` costs the whole grid
//! but takes many cells an instruction; a `Front` costs only the cells that fall. A sweep
//! is used only when a fixed share of the grid falls, and each cell falls once, so there
//! are at most `SWEEP_SHARE` sweeps: O(rows × cols) time, however many waves there are.

mod beach;
mod front;
mod sweep;
#[cfg(test)]
mod tests;

use grid_core::{Grid, Position};

use crate::Castle;
use beach::Beach;
use front::Front;
use sweep::sweep;

/// A sweep costs about as much as a front of one cell in this many.
const SWEEP_SHARE: usize = 200;

/// The number of waves that take something.
pub fn solve(castle: &Castle) -> u64 {
    erode(&castle.strengths, broad_front(castle), |_, _| {}).into()
}

/// The wave that takes each cell, or 0 if none does.
pub fn trace(castle: &Castle) -> Grid<u32> {
    let mut waves = Grid::filled(castle.strengths.size(), 0);
    erode(&castle.strengths, broad_front(castle), |at, wave| waves[at] = wave);
    waves
}

fn broad_front(castle: &Castle) -> usize {
    castle.strengths.size().cells().div_ceil(SWEEP_SHARE)
}

/// Plays every wave, sweeping while more than `broad` cells fall, and returns the last.
/// With a `record` that does nothing, the compiler drops the loops that feed it.
fn erode(strengths: &Grid<u8>, broad: usize, mut record: impl FnMut(Position, u32)) -> u32 {
    let mut beach = Beach::new(strengths);
    let mut wave = 0;
    loop {
        while sweep(&mut beach) > broad {
            wave += 1;
            beach.falling().for_each(|cell| record(beach.position(cell), wave));
        }
        let mut front = Front::new(&beach);
        // Changing over costs a pass, so a front must clearly outgrow the limit first.
        while front.cells().len() <= 2 * broad {
            if front.cells().is_empty() {
                return wave;
            }
            wave += 1;
            front.cells().iter().for_each(|&cell| record(beach.position(cell as usize), wave));
            front.advance(&mut beach);
        }
        wave += 1;
        front.cells().iter().for_each(|&cell| record(beach.position(cell as usize), wave));
    }
}
