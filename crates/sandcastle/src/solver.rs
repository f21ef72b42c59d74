//! Counts waves by letting each cell count down the empty neighbours that it needs.
//!
//! A cell falls in the wave after its count reaches 0. An empty cell starts at 0, so
//! it "falls in wave 0" and needs no case of its own.
//!
//! There are two ways to play a wave on the same counts. A `sweep` costs the whole grid
//! but takes many cells an instruction; a `front` costs only the cells that fall. A sweep
//! is used only when a fixed share of the grid falls, and each cell falls once, so there
//! are at most `SWEEP_SHARE` sweeps: O(rows × cols) time, however many waves there are.

mod beach;
mod cpu;
mod front;
mod sweep;
#[cfg(test)]
mod tests;

use grid_core::Grid;

use crate::Castle;
use beach::Beach;
use front::follow_front;
use sweep::sweep;

/// A sweep costs about as much as a front of one cell in this many.
const SWEEP_SHARE: usize = 128;

/// The number of waves that take something.
pub fn solve(castle: &Castle) -> u64 {
    erode(&castle.strengths, broad_front(castle), None).into()
}

/// The wave that takes each cell, or 0 if none does.
pub fn trace(castle: &Castle) -> Grid<u32> {
    let mut waves = Grid::filled(castle.strengths.size(), 0);
    erode(&castle.strengths, broad_front(castle), Some(&mut waves));
    waves
}

fn broad_front(castle: &Castle) -> usize {
    castle.strengths.size().cells().div_ceil(SWEEP_SHARE)
}

/// Plays every wave, sweeping while more than `broad` cells fall, and returns the last.
fn erode(strengths: &Grid<u8>, broad: usize, mut trace: Option<&mut Grid<u32>>) -> u32 {
    let mut beach = Beach::new(strengths);
    loop {
        while sweep(&mut beach) > broad {
            if let Some(trace) = &mut trace {
                beach
                    .falling()
                    .for_each(|cell| trace[beach.addressing.position(cell)] = beach.wave);
            }
        }
        // Switching costs a pass, so the frontier must reach twice the limit first (hysteresis).
        let addressing = beach.addressing;
        let is_over = match &mut trace {
            Some(trace) => follow_front(&mut beach, 2 * broad, |cell, wave| {
                trace[addressing.position(cell)] = wave;
            }),
            None => follow_front(&mut beach, 2 * broad, |_, _| {}),
        };
        if is_over {
            return beach.wave - 1;
        }
    }
}
