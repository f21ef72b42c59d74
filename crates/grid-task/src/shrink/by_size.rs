//! Shrinks an input whose rules are unknown. Its text cannot be edited, so the generator is asked
//! for smaller sizes, one side at a time.

use std::io;

use grid_core::Size;

use crate::{Case, Draft, Task};

/// How many seeds each size gets, round after round. A rare bug needs many.
const SEEDS: [usize; 3] = [2, 10, 40];

pub fn shrink(
    task: &Task,
    case: Case,
    has_time: &dyn Fn() -> bool,
    fails: &mut dyn FnMut(&Case) -> io::Result<bool>,
) -> io::Result<Case> {
    let Some(size) = case.size.filter(|_| case.is_compared) else { return Ok(case) };
    let sides = [size.rows(), size.cols()];
    let mut search = Search { task, has_time, fails, best: case, sides, next_seed: 0 };
    for seeds in SEEDS {
        while search.shorten(0, seeds)? | search.shorten(1, seeds)? {}
        // More seeds are not worth the wait for a grid that can be read at a glance.
        if search.sides[0] * search.sides[1] <= seeds {
            break;
        }
    }
    Ok(search.best)
}

struct Search<'a> {
    task: &'a Task,
    has_time: &'a dyn Fn() -> bool,
    fails: &'a mut dyn FnMut(&Case) -> io::Result<bool>,
    best: Case,
    /// The rows and the columns that `best` was generated for.
    sides: [usize; 2],
    next_seed: u64,
}

impl Search<'_> {
    /// Bisects the length of one side. Returns whether it got shorter.
    fn shorten(&mut self, side: usize, seeds: usize) -> io::Result<bool> {
        let before = self.sides[side];
        let mut passes_up_to = 0;
        // A length within 5% of the least is as good, and large inputs take long to try.
        while self.sides[side] - passes_up_to > 1 + self.sides[side] / 20 {
            let mut sides = self.sides;
            sides[side] = passes_up_to.midpoint(sides[side]);
            if !self.try_size(sides, seeds)? {
                passes_up_to = sides[side];
            }
        }
        Ok(self.sides[side] < before)
    }

    /// Returns whether an input of this size has become the best.
    fn try_size(&mut self, sides: [usize; 2], seeds: usize) -> io::Result<bool> {
        /// What fails only at this size needs the size, and not a lucky seed.
        const MANY_CELLS: usize = 2000;
        let size = Size::new(sides[0], sides[1]).map_err(io::Error::other)?;
        let seeds = if size.cells() > MANY_CELLS { SEEDS[0] } else { seeds };
        for _ in (0..seeds).take_while(|_| (self.has_time)()) {
            self.next_seed += 1;
            // The failure is worth reporting even if the generator cannot make this size.
            let Ok(draft) = self.task.generated(self.next_seed, size) else { break };
            let draft = Draft { name: "shrunk".to_owned(), ..draft };
            if draft.input.len() < self.best.input.len()
                && let Ok(case) = self.task.case(draft)?
                && (self.fails)(&case)?
            {
                self.best = case;
                self.sides = sides;
                return Ok(true);
            }
        }
        Ok(false)
    }
}
