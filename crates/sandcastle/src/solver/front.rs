//! Plays one wave by visiting only the neighbours of the cells that fall.
//!
//! A cell can only start to fall right after a neighbour has. Counts go down one at a
//! time, so each passes through 0 once, and that is when its cell joins the next front.

use super::beach::{Beach, GONE};

/// The cells that the next wave takes.
pub(super) struct Front {
    cells: Vec<u32>,
    next: Vec<u32>,
}

#[expect(clippy::cast_possible_truncation, reason = "`Size` keeps indices within a u32")]
impl Front {
    pub fn new(beach: &Beach) -> Self {
        Self { cells: beach.falling().map(|cell| cell as u32).collect(), next: Vec::new() }
    }

    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    #[inline]
    pub fn advance(&mut self, beach: &mut Beach) {
        let (needs, stride) = (&mut beach.needs[..], beach.stride);
        for &cell in &self.cells {
            let cell = cell as usize;
            needs[cell] = GONE;
            for start in [cell - stride - 1, cell - 1, cell + stride - 1] {
                for (neighbour, need) in (start..).zip(&mut needs[start..start + 3]) {
                    *need -= 1;
                    if *need == 0 {
                        self.next.push(neighbour as u32);
                    }
                }
            }
        }
        std::mem::swap(&mut self.cells, &mut self.next);
        self.next.clear();
    }
}
