//! Chooses, among legal inputs, those in which something happens.
//!
//! The choice rests on the answers alone. So it stays the same when a solver is rewritten.

use std::collections::HashMap;
use std::io;

use bstr::BString;
use grid_core::{Size, printable};

use crate::format::Fullness;
use crate::{Case, Draft, Dropped, InputShape, Seen, Series, StoredInput, Task, words};

impl Case {
    /// Whether its answer has a number above 0. An answer such as `-1`, `0` or `IMPOSSIBLE`
    /// usually means that the solver had little to do.
    pub fn is_eventful(&self) -> bool {
        self.numbers().any(|number| number > 0.0)
    }

    /// The words of its answer that are numbers.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = f64> {
        let numbers =
            words(&self.answer).filter_map(|word| str::from_utf8(word).ok()?.parse().ok());
        numbers.filter(|number: &f64| number.is_finite())
    }
}

impl Task {
    /// An input of this shape to time a program on, or why there is none.
    ///
    /// Its lists are as long, and its numbers as large, as they can be while the input stays legal
    /// and [eventful](Case::is_eventful).
    pub fn fullest_case(
        &self,
        shape: InputShape,
        size: Size,
        seed: u64,
    ) -> io::Result<Result<Case, Dropped>> {
        use Fullness::{AtTheLimits, Large, LongLists};
        const TRIES: [Fullness; 8] =
            [AtTheLimits, LongLists, LongLists, LongLists, LongLists, Large, Large, Large];
        /// The search for an eventful input ends after about this many numbers and cells.
        const MOST_VALUES: u64 = 2_000_000;
        // A hard shape hardly changes with the seed, so retry only if the input has other numbers.
        let can_differ = !shape.is_hard || self.format().has_parameters();
        let tries = if can_differ { MOST_VALUES / self.format().most_values.max(1) } else { 1 };

        let mut series = Series::new(self, seed);
        let mut drawn = Seen::default();
        let mut best = Err(Dropped::Illegal("the rules leave no room for it".to_owned()));
        for (tried, fullness) in (1..).zip(TRIES) {
            let draft = series.paint(shape, size, fullness);
            if let Some(draft) = draft.filter(|draft| drawn.insert(&draft.input)) {
                match self.case(draft)? {
                    Ok(case) if case.is_eventful() || best.is_err() => best = Ok(case),
                    Err(dropped) if best.is_err() => best = Err(dropped),
                    _ => {}
                }
            }
            let is_settled = match &best {
                Ok(case) => case.is_eventful() || tried >= tries,
                // Do not retry after a crash or a time-out: the next try could be just as slow.
                Err(dropped) => !dropped.is_illegal() || tried >= 3 * tries.max(1),
            };
            if is_settled {
                break;
            }
        }
        series.require_working_generator()?;
        Ok(best.map(|case| Case { is_hard: shape.is_hard, ..case }))
    }

    /// The case of one of its [`Task::hard_inputs`], or why the solution gave no answer.
    ///
    /// # Errors
    /// If the input is illegal, or one of the task's programs cannot be run.
    pub fn hard_case(&self, stored: &StoredInput) -> io::Result<Result<Case, Dropped>> {
        match self.case(Draft::new(format!("hard-{}", stored.name), stored.input.clone()))? {
            Err(Dropped::Illegal(why)) => Err(io::Error::other(format!(
                "hard/{}.in: {why}",
                printable(stored.name.as_bytes())
            ))),
            answered => Ok(answered.map(|case| Case { is_hard: true, ..case })),
        }
    }
}

/// Keeps one answer from being too common in a series of random cases. For example, most random
/// mazes have no way out, and a hundred of those test no more than ten do.
#[derive(Debug, Default)]
pub struct Variety {
    counts: HashMap<BString, usize>,
    total: usize,
}

impl Variety {
    /// Accepts and counts the case, unless a third of the cases so far have its answer. If there
    /// are only a few different answers, each may have half.
    pub fn admit(&mut self, case: &Case) -> bool {
        const FEW_ANSWERS: usize = 3;
        /// An answer may exceed its share by this many, so that the first cases are not refused.
        const SLACK: usize = 3;
        let shares = match self.counts.len() {
            ..=1 => 1,
            2..=FEW_ANSWERS => 2,
            _ => 3,
        };
        let count = self.counts.entry(case.answer.clone()).or_default();
        let has_room = *count < self.total / shares + SLACK;
        if has_room {
            *count += 1;
            self.total += 1;
        }
        has_room
    }
}
