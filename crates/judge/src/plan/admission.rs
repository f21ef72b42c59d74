//! Turns drafts into cases, and gives up when too few of them can be used.

use std::io;
use std::ops::ControlFlow;

use grid_core::Size;
use grid_task::{Draft, Dropped, InputShape};
use itertools::Itertools;

use super::{Planner, Suite};
use crate::parallel;

impl Planner<'_> {
    /// Generates an input for each request, with up to `tries` tries. Returns how many got none.
    pub(super) fn draw_for(
        &mut self,
        mut requests: Vec<(InputShape, Size)>,
        tries: usize,
    ) -> io::Result<usize> {
        for _ in 0..tries {
            let mut unmet = Vec::new();
            let mut pending = Vec::new();
            let mut drafts = Vec::new();
            for (shape, size) in requests {
                match self.series.shape(shape, size) {
                    // The suite has it already, which meets the request.
                    Some(draft)
                        if self.suite.cases.iter().any(|case| case.input == draft.input) => {}
                    Some(draft) => {
                        pending.push((shape, size));
                        drafts.push(draft);
                    }
                    None => unmet.push((shape, size)),
                }
            }
            let outcomes = pending.into_iter().zip(self.keep(drafts)?);
            unmet.extend(outcomes.filter(|&(_, is_kept)| !is_kept).map(|(request, _)| request));
            requests = unmet;
        }
        Ok(requests.len())
    }

    /// Adds the drafts that are new and legal. Tells of each whether it was added.
    pub(super) fn keep(&mut self, drafts: Vec<Draft>) -> io::Result<Vec<bool>> {
        self.series.require_working_generator()?;
        let mut is_kept = vec![false; drafts.len()];
        let numbered = drafts.into_iter().enumerate();
        let new = numbered.filter(|(_, draft)| self.seen.insert(&draft.input)).collect_vec();
        let solve = |(_, draft): &(usize, Draft)| self.task.case(draft.clone());
        parallel::in_order(self.plan.jobs, &new, solve, |(index, _), outcome| {
            is_kept[*index] = outcome.is_ok();
            match outcome {
                Ok(case) => self.suite.cases.push(case),
                Err(dropped) => self.suite.dropped.push(dropped),
            }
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
        Ok(is_kept)
    }

    pub(super) fn too_few(&self, what: &str) -> io::Error {
        let Some(why) = self.suite.dropped.last() else {
            return io::Error::other(format!(
                "{what}, because problem.toml leaves no room for one"
            ));
        };
        let advice = if !why.is_illegal() {
            "Mend the solution, or make problem.toml say what the solution counts on."
        } else if self.task.generator.is_some() {
            "Mend the generator so that it keeps the promises at every size, or mend the\n\
             promises if its inputs are legal."
        } else {
            "State more of the promises with problem.toml's own keys, or add a `generator`\n\
             that keeps them."
        };
        io::Error::other(format!("{what}; on the last, {why}\n{advice}"))
    }
}

impl Suite {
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
