//! Plays waves as a BFS: the frontier is the cells that fall, and only their neighbours are visited.
//!
//! A cell can only start to fall right after a neighbour has. Counts go down one at a
//! time, so each passes through 0 once, and that is when its cell joins the next frontier.

use super::beach::{Beach, GONE};

/// Plays waves until no cell falls, which returns true, or the frontier outgrows `limit` cells.
/// It must start within that limit. Tells `record` of each cell in a frontier, and of its wave.
#[allow(clippy::cast_possible_truncation)] // `Size` keeps indices within a u32.
#[inline(never)]
pub(super) fn follow_front(
    beach: &mut Beach,
    limit: usize,
    mut record: impl FnMut(usize, u32),
) -> bool {
    // Slices rather than growing vectors keep the loop's state in registers.
    // A frontier is at most the 8 neighbours of the last one. Untouched pages cost no memory.
    let (mut now, mut next) = (vec![0_u32; 8 * limit], vec![0_u32; 8 * limit]);
    let (mut now, mut next) = (&mut now[..], &mut next[..]);
    let mut length = 0;
    beach.falling().for_each(|cell| {
        now[length] = cell as u32;
        length += 1;
    });
    let needs = &mut beach.needs[..];
    let stride = beach.addressing.stride;
    let mut wave = beach.wave;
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
        std::mem::swap(&mut now, &mut next);
        length = found;
        wave += 1;
    }
}
