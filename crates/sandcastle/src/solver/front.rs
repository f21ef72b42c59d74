//! Plays waves by visiting only the neighbours of the cells that fall.
//!
//! A cell can only start to fall right after a neighbour has. Counts go down one at a
//! time, so each passes through 0 once, and that is when its cell joins the next front.

use super::beach::{Beach, GONE};

/// Plays waves until none falls, which returns true, or more than `limit` cells are about to.
/// At first, no more may be. Tells `record` of each cell that is about to fall, and of its wave.
#[expect(clippy::cast_possible_truncation, reason = "`Size` keeps indices within a u32")]
#[inline(never)]
pub(super) fn follow_front(
    beach: &mut Beach,
    limit: usize,
    mut record: impl FnMut(usize, u32),
) -> bool {
    // Slices rather than growing vectors keep the loop's state in registers.
    // No wave can take more than the neighbours of the last. Untouched room costs no memory.
    let (mut now, mut next) = (vec![0_u32; 8 * limit], vec![0_u32; 8 * limit]);
    let (mut now, mut next) = (&mut now[..], &mut next[..]);
    let mut length = 0;
    beach.falling().for_each(|cell| {
        now[length] = cell as u32;
        length += 1;
    });
    let (needs, stride, mut wave) = (&mut beach.needs[..], beach.layout.stride, beach.wave);
    loop {
        now[..length].iter().for_each(|&cell| record(cell as usize, wave));
        if length == 0 || length > limit {
            beach.wave = wave;
            return length == 0;
        }
        let mut found = 0;
        for &cell in &now[..length] {
            let cell = cell as usize;
            let mut weaken = |need: &mut i8, neighbour: usize| {
                *need -= 1;
                if *need == 0 {
                    next[found] = neighbour as u32;
                    found += 1;
                }
            };
            for middle in [cell - stride, cell, cell + stride] {
                let row = &mut needs[middle - 1..middle + 2];
                weaken(&mut row[0], middle - 1);
                if middle == cell {
                    row[1] = GONE;
                } else {
                    weaken(&mut row[1], middle);
                }
                weaken(&mut row[2], middle + 1);
            }
        }
        (now, next, length, wave) = (next, now, found, wave + 1);
    }
}
