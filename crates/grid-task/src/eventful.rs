//! Chooses, among the legal inputs of a shape, one in which something happens.
//!
//! The choice rests on the answers alone. So it stays the same when a solver is rewritten.

use std::io;

use grid_core::Size;

use crate::format::Fullness;
use crate::{Case, Series, Shape, Task};

impl Case {
    /// Whether its answer has a number above 0. An answer such as `-1`, `0` or `IMPOSSIBLE`
    /// usually means that the solver had little to do.
    pub fn is_eventful(&self) -> bool {
        let mut words = self.answer.split_ascii_whitespace();
        words.any(|word| word.parse::<f64>().is_ok_and(|number| number > 0.0))
    }
}

impl Task {
    /// An input of this shape to time a solver on, unless the promises leave none.
    ///
    /// Its lists are as long, and its numbers as large, as they can be while the input stays legal
    /// and [eventful](Case::is_eventful).
    ///
    /// # Errors
    /// If one of the task's programs cannot be run.
    pub fn fullest_case(&self, shape: Shape, size: Size, seed: u64) -> io::Result<Option<Case>> {
        const TRIES: usize = 4;
        let mut series = Series::new(self, seed);
        let mut first_legal = None;
        for fullness in [Fullness::AtTheLimits, Fullness::LongLists, Fullness::Large] {
            let drafts = (0..TRIES).filter_map(|_| series.paint(shape, size, fullness));
            let mut drafts: Vec<_> = drafts.collect();
            drafts.dedup_by(|one, other| one.input == other.input);
            // A generator knows nothing of fullness, and its inputs differ in length.
            drafts.sort_by_key(|draft| std::cmp::Reverse(draft.input.len()));
            for draft in drafts {
                let Ok(case) = self.case(draft)? else { continue };
                if case.is_eventful() {
                    return Ok(Some(case));
                }
                first_legal.get_or_insert(case);
            }
        }
        series.require_working_generator()?;
        Ok(first_legal)
    }
}
