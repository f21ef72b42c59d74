//! Turns drafts into cases, and gives up when too few of them can be used.

use std::hash::BuildHasher;
use std::io;
use std::ops::ControlFlow;

use grid_task::{Case, Draft, Dropped, show_input};
use itertools::Itertools;

use super::{Planner, Suite, Wanted, trust_in_solution};
use crate::{SMALL_INPUT, parallel};

impl Planner<'_> {
    /// Generates an input for each request, with up to `tries` tries. Returns how many got none.
    pub(super) fn draw_for(
        &mut self,
        mut requests: Vec<Wanted>,
        tries: usize,
    ) -> io::Result<usize> {
        for _ in 0..tries {
            let mut unmet = Vec::new();
            let mut pending = Vec::new();
            let mut drafts = Vec::new();
            for request in requests {
                match self.series.shape(request.shape, request.size) {
                    // The suite has it already, which meets the request.
                    Some(draft)
                        if self.suite.cases.iter().any(|case| case.input == draft.input) => {}
                    Some(draft) => {
                        pending.push(request);
                        drafts.push(Draft::new(request.name, draft.input));
                    }
                    None => unmet.push(request),
                }
            }
            let outcomes = pending.into_iter().zip(self.keep(drafts)?);
            unmet.extend(
                outcomes
                    .filter(|&(_, admission)| admission != Admission::Kept)
                    .map(|(request, _)| request),
            );
            requests = unmet;
        }
        Ok(requests.len())
    }

    /// Adds the drafts that are new and legal.
    pub(super) fn keep(&mut self, drafts: Vec<Draft>) -> io::Result<Vec<Admission>> {
        self.series.require_working_generator()?;
        let is_new =
            drafts.iter().map(|draft| self.seen.insert(self.hasher.hash_one(&draft.input)));
        let drafts = is_new.collect_vec().into_iter().zip(drafts).collect_vec();
        let solve = |(is_new, draft): &(bool, Draft)| {
            is_new.then(|| self.task.case(draft.clone())).transpose()
        };
        let mut admissions = Vec::new();
        parallel::in_order(self.plan.jobs, &drafts, solve, |outcome| {
            let input = &drafts[admissions.len()].1.input;
            let is_smallest =
                self.smallest_crash.as_ref().is_none_or(|other| input.len() < other.len());
            if is_smallest && matches!(outcome, Some(Err(Dropped::Unanswered(_)))) {
                self.smallest_crash = Some(input.clone());
            }
            admissions.push(self.suite.add(outcome));
            if self.suite.solution_seems_broken() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        if self.suite.solution_seems_broken() {
            let answered = self.suite.cases.len();
            let drawn = answered + self.suite.dropped.len();
            return Err(
                self.too_few(&format!("the solution answered {answered} of {drawn} inputs"))
            );
        }
        Ok(admissions)
    }

    pub(super) fn crash(&self) -> Option<String> {
        let input = self.smallest_crash.as_ref()?;
        let hint = trust_in_solution::hint(self.task, input);
        Some(if input.len() < SMALL_INPUT {
            let shown = show_input(input);
            format!(
                "the solution crashed on some inputs, such as this one. {}{hint}",
                shown.trim_end()
            )
        } else {
            format!("the solution crashed on some large inputs{hint}")
        })
    }

    pub(super) fn too_few(&self, what: &str) -> io::Error {
        let crash = self.crash().map(|crash| format!("\nnote: {crash}")).unwrap_or_default();
        io::Error::other(match self.suite.dropped.last() {
            Some(why) if !why.is_illegal() => format!(
                "{what}; on the last, {why}\n\
                 Mend the solution, or make problem.toml say what the solution counts on.{crash}"
            ),
            Some(why) if self.task.has_generator() => format!(
                "{what}; on the last, {why}\n\
                 Mend the generator so that it keeps the promises at every size, or mend the\n\
                 promises if its inputs are legal."
            ),
            Some(why) => format!(
                "{what}; on the last, {why}\n\
                 State more of the promises with problem.toml's own keys, or add a `generator`\n\
                 that keeps them."
            ),
            None => format!("{what}, because the rules in problem.toml leave no room for one"),
        })
    }
}

/// What became of a draft.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Admission {
    Kept,
    Dropped,
    Duplicate,
}

impl Suite {
    /// `None` stands for a draft that was seen before.
    fn add(&mut self, outcome: Option<Result<Case, Dropped>>) -> Admission {
        match outcome {
            Some(Ok(case)) => {
                self.cases.push(case);
                Admission::Kept
            }
            Some(Err(dropped)) => {
                self.dropped.push(dropped);
                Admission::Dropped
            }
            None => Admission::Duplicate,
        }
    }

    /// Whether the solution has failed on 10 inputs and answered none, or has timed out on 20 and
    /// on over three in four. Going on could take minutes, because each time-out is waited for.
    fn solution_seems_broken(&self) -> bool {
        // This is asked after every input, so each count is made only when it can matter.
        let unanswered = self.dropped.iter().filter(|why| !why.is_illegal());
        let answers_nothing = self.cases.is_empty() && unanswered.count() >= 10;
        let time_outs = self.dropped.iter().filter(|&why| *why == Dropped::TimedOut);
        let mostly_loops = self.dropped.last() == Some(&Dropped::TimedOut)
            && time_outs.count() >= 20.max(3 * self.cases.len() + 1);
        answers_nothing || mostly_loops
    }
}
