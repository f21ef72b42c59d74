//! The cases of a check. The large ones take seconds to make, so they wait until a program has
//! passed the small ones.

use std::io;

use grid_task::{Case, Task};

use super::{Plan, Planner, Suite};
use crate::ExtraCases;

/// Is told of a suite once it is complete.
type Listener<'a> = &'a dyn Fn(&Task, &Suite);

/// The cases of one problem, which all its programs share.
pub struct Schedule<'a> {
    /// In the order in which to run them.
    pub(crate) cases: Vec<Case>,
    /// How many of them are earlier failures.
    saved: usize,
    /// How many of them run before the others are made.
    pub(crate) first: usize,
    /// They run before the hard and the trivial cases.
    pub(crate) extras: Option<ExtraCases<'a>>,
    rest: Rest<'a>,
}

enum Rest<'a> {
    ToMake(Box<Planner<'a>>, Listener<'a>),
    Made,
    /// No program may pass without them.
    Failed(String),
}

impl Plan {
    /// The cases of [`Plan::suite`] and the extra ones, made when they are first needed.
    pub fn schedule<'a>(self, task: &'a Task, listener: Listener<'a>) -> io::Result<Schedule<'a>> {
        let planner = Planner::with_small_cases(self, task)?;
        let mut cases = planner.suite.cases.clone();
        cases.retain(|case| !task.is_trivial(case));
        let rest = Rest::ToMake(Box::new(planner), listener);
        let mut schedule = Schedule { saved: 0, first: cases.len(), cases, extras: None, rest };
        // Someone's solution may be wrong, so all its answers are looked at before a program is blamed.
        if task.has_outside_solution() || !task.has_solution() {
            schedule.complete()?;
        }
        Ok(schedule)
    }
}

impl<'a> Schedule<'a> {
    /// Exactly these cases.
    pub fn of(cases: &[Case], extras: Option<ExtraCases<'a>>) -> Self {
        Self { cases: cases.to_vec(), saved: 0, first: 0, extras, rest: Rest::Made }
    }

    /// Runs earlier `failures` first, so that a fix is confirmed or refuted at once.
    #[must_use]
    pub fn after(mut self, failures: Vec<Case>) -> Self {
        self.saved += failures.len();
        self.first += failures.len();
        self.cases.splice(..0, failures);
        self
    }

    /// How many earlier failures come first.
    pub fn saved(&self) -> usize {
        self.saved
    }

    /// The cases that have been made so far.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub(crate) fn complete(&mut self) -> io::Result<()> {
        match std::mem::replace(&mut self.rest, Rest::Made) {
            Rest::ToMake(planner, listener) => {
                let (plan, task) = (planner.plan, planner.task);
                let suite = planner.finish();
                let suite =
                    suite.inspect_err(|error| self.rest = Rest::Failed(error.to_string()))?;
                listener(task, &suite);
                self.extras = (plan.extras != super::Extras::None)
                    .then(|| plan.extra_cases(task, &suite.cases));
                self.cases.splice(self.saved.., suite.cases);
            }
            Rest::Failed(why) => {
                self.rest = Rest::Failed(why.clone());
                return Err(io::Error::other(why));
            }
            Rest::Made => {}
        }
        Ok(())
    }
}
