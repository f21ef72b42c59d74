//! More small cases, for a program that has passed the usual ones. Rare bugs need many.

use std::io;
use std::num::NonZeroUsize;
use std::time::Duration;

use grid_task::{Case, Series, Task, Variety};
use itertools::Itertools;

use crate::seen::Seen;
use crate::{Extras, Plan, parallel};

/// With the usual 150, they make 1,500.
pub(super) const MOST_CASES: usize = 1350;
/// The CPU time for extra cases, for each job. The problem's own programs use part of it.
const TIME_A_JOB: Duration = Duration::from_secs(5);
/// Cases are generated this many at a time, so that few are wasted when the time runs out.
const BATCH: usize = 50;
/// Stop after generating this many: a tiny problem runs out of inputs, or legal ones are rare.
const MOST_DRAWN: usize = 10 * MOST_CASES;

/// The extra cases, which depend only on the seed. They are generated when a program first needs
/// them, and kept for the next program.
pub struct ExtraCases<'a> {
    task: &'a Task,
    jobs: NonZeroUsize,
    series: Series<'a>,
    drawn: usize,
    seen: Seen,
    variety: Variety,
    batches: Vec<Batch>,
    pub(crate) allowance: Duration,
}

pub(crate) struct Batch {
    pub cases: Vec<Case>,
    /// The CPU time that the problem's own programs took for it.
    pub cost: Duration,
}

impl Plan {
    /// The cases that may follow the `usual` ones of [`Plan::suite`]. None is trivial.
    pub fn extra_cases<'a>(self, task: &'a Task, usual: &[Case]) -> ExtraCases<'a> {
        let mut seen = Seen::default();
        for case in usual.iter().filter(|case| case.input.len() < crate::SMALL_INPUT) {
            seen.insert(&case.input);
        }
        ExtraCases {
            task,
            jobs: self.jobs,
            series: Series::new(task, !self.seed),
            drawn: if task.has_solution() { 0 } else { MOST_DRAWN },
            seen,
            variety: Variety::default(),
            batches: Vec::new(),
            allowance: self.time_for_extras(),
        }
    }

    /// How much CPU time the extra cases may take.
    pub(crate) fn time_for_extras(self) -> Duration {
        let cores = std::thread::available_parallelism().unwrap_or(self.jobs);
        let busy_cores = u32::try_from(self.jobs.min(cores).get()).unwrap_or(1);
        if self.extras == Extras::All { Duration::MAX } else { TIME_A_JOB * busy_cores }
    }
}

impl ExtraCases<'_> {
    /// The most extra cases that remain after `run` of them have been run.
    pub(crate) fn left_after(&self, run: usize) -> usize {
        let total = if self.drawn < MOST_DRAWN { MOST_CASES } else { self.count() };
        total.saturating_sub(run)
    }

    fn count(&self) -> usize {
        self.batches.iter().map(|batch| batch.cases.len()).sum()
    }

    /// The batch of this number, if the series goes that far. Earlier ones must have been asked for.
    pub(crate) fn batch(&mut self, number: usize) -> io::Result<Option<&Batch>> {
        let count = self.count();
        if number == self.batches.len() && count < MOST_CASES && self.drawn < MOST_DRAWN {
            let batch = self.draw(BATCH.min(MOST_CASES - count))?;
            self.batches.push(batch);
        }
        Ok(self.batches.get(number))
    }

    fn draw(&mut self, count: usize) -> io::Result<Batch> {
        /// The sizes grow over this many, and then start again.
        const ROUND: usize = 150;
        let before = self.task.meter.total();
        let numbers = self.drawn..self.drawn + count;
        self.drawn = numbers.end;
        let drafts = numbers.filter_map(|nth| self.series.small(nth % ROUND, ROUND));
        let drafts = drafts.filter(|draft| self.seen.insert(&draft.input)).collect_vec();
        self.series.require_working_generator()?;

        let outcomes = parallel::map(self.jobs, &drafts, |draft| self.task.case(draft.clone()))?;
        let mut cases = outcomes.into_iter().flatten().collect_vec();
        cases.retain(|case| !self.task.is_trivial(case) && self.variety.admit(case));
        for case in &mut cases {
            case.may_be_screened = true;
        }
        Ok(Batch { cases, cost: self.task.meter.total().saturating_sub(before) })
    }
}
