//! More small cases, for a program that has passed the usual ones. Rare bugs need many.

use std::io;
use std::time::Duration;

use grid_task::{Case, Seen, Series, Task, Variety};
use itertools::Itertools;

use crate::{Extras, Plan, SMALL_INPUT, parallel};

/// With the usual 150, they make 1,500.
pub(super) const MOST_CASES: usize = 1350;
/// The CPU time for extra cases, for each job. The problem's own programs use part of it.
const TIME_A_JOB: Duration = Duration::from_secs(5);
/// Cases are generated this many at a time, so that a slow program does not go far past its time.
const BATCH: usize = 25;
/// Stop after generating this many: a tiny problem runs out of inputs, or legal ones are rare.
const MOST_DRAWN: usize = 10 * MOST_CASES;

/// Cases that are made a few at a time, as one program gets to them.
pub trait Supply {
    /// The next few cases, which may be none. `None` at the end.
    fn next_batch(&mut self) -> io::Result<Option<Vec<Case>>>;

    /// The most extra cases that are still to come, once no other kind is.
    fn extras_left(&self) -> Option<usize>;
}

/// They depend only on the seed. None is trivial.
pub struct ExtraCases<'a> {
    task: &'a Task,
    plan: Plan,
    series: Series<'a>,
    drawn: usize,
    left: usize,
    seen: Seen,
    variety: Variety,
}

impl Plan {
    /// How much CPU time the extra cases may take.
    pub(crate) fn time_for_extras(self) -> Duration {
        let cores = std::thread::available_parallelism().unwrap_or(self.jobs);
        let busy_cores = u32::try_from(self.jobs.min(cores).get()).unwrap_or(1);
        if self.extras == Extras::All { Duration::MAX } else { TIME_A_JOB * busy_cores }
    }
}

impl<'a> ExtraCases<'a> {
    /// They repeat none of the `usual` cases.
    pub fn new<'c>(plan: Plan, task: &'a Task, usual: impl Iterator<Item = &'c Case>) -> Self {
        let mut seen = Seen::default();
        for case in usual.filter(|case| case.input.len() < SMALL_INPUT) {
            seen.insert(&case.input);
        }
        let is_wanted = plan.extras != Extras::None && task.has_solution();
        let left = if is_wanted { MOST_CASES } else { 0 };
        let series = Series::new(task, !plan.seed);
        Self { task, plan, series, drawn: 0, left, seen, variety: Variety::default() }
    }
}

impl Supply for ExtraCases<'_> {
    fn next_batch(&mut self) -> io::Result<Option<Vec<Case>>> {
        /// The sizes grow over this many, and then start again.
        const ROUND: usize = 150;
        if self.left == 0 || self.drawn >= MOST_DRAWN {
            return Ok(None);
        }
        let numbers = self.drawn..self.drawn + BATCH.min(self.left);
        self.drawn = numbers.end;
        let drafts = numbers.filter_map(|nth| self.series.small(nth % ROUND, ROUND));
        let drafts = drafts.filter(|draft| self.seen.insert(&draft.input)).collect_vec();
        self.series.require_working_generator()?;

        let solved = parallel::map(self.plan.jobs, &drafts, |draft| self.task.case(draft.clone()))?;
        let mut cases = solved.into_iter().flatten().collect_vec();
        cases.retain(|case| !self.task.is_trivial(case) && self.variety.admit(case));
        for case in &mut cases {
            case.may_be_screened = true;
        }
        self.left -= cases.len();
        Ok(Some(cases))
    }

    fn extras_left(&self) -> Option<usize> {
        Some(self.left)
    }
}
