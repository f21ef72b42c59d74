//! The cases of a check. The large ones take seconds to make, so they wait until a program has
//! passed the small ones.

use std::io;

use grid_task::{Case, Task};

use super::generated::Generated;
use super::{Extras, Plan, Planner, Suite};
use crate::SMALL_INPUT;

/// Is told of a suite once it is complete.
type Listener<'a> = &'a dyn Fn(&Task, &Suite);

/// The cases of one problem, which all its programs share. They are in the order of running.
#[derive(Default)]
pub struct Schedule<'a> {
    pub(crate) plan: Plan,
    /// Earlier failures, so that a fix is confirmed or refuted at once.
    pub saved: Vec<Case>,
    pub(crate) small: Vec<Case>,
    /// Where the format is free: all other cases.
    pub(crate) generated: Option<Generated<'a>>,
    /// The large cases, and then the hard and the trivial ones.
    pub(crate) later: Vec<Case>,
    /// The saved failures of a kind that the plan leaves out.
    pub left_out: Vec<Case>,
    /// What makes the `later` cases, until it has.
    planner: Option<(Planner<'a>, Listener<'a>)>,
    /// Why they could not be made. No program may pass without them.
    failure: Option<String>,
}

impl Plan {
    /// The cases of [`Plan::suite`] and the extra ones, made when they are first needed.
    ///
    /// The `saved` failures run first, except the hard and the trivial ones. Those keep their place
    /// at the end, where a report can say that all else passed.
    pub fn schedule<'a>(
        self,
        task: &'a Task,
        saved: Vec<Case>,
        listener: Listener<'a>,
    ) -> io::Result<Schedule<'a>> {
        // Only the hard cases themselves can tell whether a saved failure is one of them.
        let needs_hard_cases = saved.iter().any(|case| may_be_hard(task, case));
        let plan = Plan { has_hard_cases: self.has_hard_cases || needs_hard_cases, ..self };
        let mut planner = Planner::with_small_cases(plan, task)?;
        let small = planner.suite.cases.iter().filter(|case| !task.is_trivial(case));
        let mut schedule = Schedule {
            plan,
            small: small.cloned().collect(),
            generated: planner.generated.take(),
            planner: Some((planner, listener)),
            ..Schedule::default()
        };
        // Someone's solution may be wrong, so all its answers are looked at before a program is blamed.
        if needs_hard_cases || task.has_outside_solution() || !task.has_solution() {
            schedule.complete()?;
        }
        for mut case in saved {
            let twin = schedule.later.iter_mut().find(|other| other.input == case.input);
            case.is_hard = twin.as_ref().is_some_and(|twin| twin.is_hard);
            let is_trivial = task.is_trivial(&case);
            if (case.is_hard && !self.has_hard_cases) || (is_trivial && !self.has_trivial_cases) {
                schedule.left_out.push(case);
            } else if !case.is_hard && !is_trivial {
                schedule.saved.push(case);
            } else if let Some(twin) = twin {
                twin.name = case.name;
            } else {
                schedule.later.push(case);
            }
        }
        schedule.later.retain(|case| self.has_hard_cases || !case.is_hard);
        Ok(schedule)
    }
}

fn may_be_hard(task: &Task, case: &Case) -> bool {
    case.input.len() >= SMALL_INPUT
        || case.size == Some(task.format().largest())
        || task.hard_inputs.iter().any(|stored| stored.input == case.input)
}

impl Schedule<'_> {
    /// Exactly these cases, and the extra ones of a `plan` if there is one.
    pub fn of(cases: &[Case], plan: Option<Plan>) -> Self {
        let plan = plan.unwrap_or(Plan { extras: Extras::None, ..Plan::default() });
        Self { plan, later: cases.to_vec(), ..Self::default() }
    }

    /// How many cases have been made so far.
    pub fn planned(&self) -> usize {
        self.saved.len() + self.small.len() + self.later.len()
    }

    pub(crate) fn complete(&mut self) -> io::Result<()> {
        if let Some((planner, listener)) = self.planner.take() {
            let task = planner.task;
            let suite = planner.finish();
            let suite = suite.inspect_err(|error| self.failure = Some(error.to_string()))?;
            listener(task, &suite);
            self.later.splice(..0, suite.cases.into_iter().skip(self.small.len()));
        }
        self.failure.clone().map_or(Ok(()), |why| Err(io::Error::other(why)))
    }
}
