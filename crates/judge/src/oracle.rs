//! A problem file's solution and validator, as the functions that a task needs.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use grid_core::printable;
use grid_task::{Dropped, Oracle};

use crate::{Budget, Program, Run, Verdict};

/// These programs are trusted, so they get this many times their limits.
const LENIENCY: u32 = 5;
const MOST_OUTPUT: usize = 64 << 20;
/// An input shorter than this should take about as long as the others of its kind.
const SMALL_INPUT: usize = 2048;

impl Program {
    /// Takes its output for the right answer, unless it crashes or runs far too long.
    pub fn into_solution(self) -> Oracle {
        let slowest: Mutex<Option<Duration>> = Mutex::default();
        Box::new(move |input| {
            let lock = || slowest.lock().unwrap_or_else(PoisonError::into_inner);
            let mut budget = self.lenient_budget();
            // An input that breaks a promise often sends a solution into an endless loop.
            // Waiting the whole time for each of those would take minutes.
            if let Some(slowest) = lock().filter(|_| input.len() < SMALL_INPUT) {
                budget.time = budget.time.min(Duration::from_millis(300) + slowest * LENIENCY);
            }
            let run = self.run_within(input, budget)?;
            if let Some(failure) = failure(&run) {
                return Ok(Err(Dropped::Unanswered(format!("the solution {failure}"))));
            }
            let mut slowest = lock();
            if input.len() < SMALL_INPUT {
                *slowest = slowest.max(Some(run.time));
            }
            Ok(Ok(run.output))
        })
    }

    /// Takes exit status 0 to mean that an input is legal.
    pub fn into_validator(self) -> Oracle {
        Box::new(move |input| {
            let run = self.run_within(input, self.lenient_budget())?;
            Ok(failure(&run).map_or(Ok(run.output), |failure| {
                Err(Dropped::Illegal(format!("the validator {failure}")))
            }))
        })
    }

    fn lenient_budget(&self) -> Budget {
        let budget = self.budget();
        Budget {
            time: budget.time * LENIENCY,
            memory_mb: budget.memory_mb * u64::from(LENIENCY),
            output_bytes: MOST_OUTPUT,
        }
    }
}

/// What went wrong, as the end of a sentence.
fn failure(run: &Run) -> Option<String> {
    let last_words = run.messages.lines().rfind(|line| !line.trim().is_empty());
    let last_words = last_words.map_or(String::new(), |line| {
        format!(": {}", printable(line.trim().chars().take(200).collect::<String>().as_bytes()))
    });
    match (run.exceeded, &run.crash) {
        (Some(Verdict::TimeLimit), _) => Some("ran far too long".to_owned()),
        (Some(verdict), _) => Some(format!("was stopped ({verdict})")),
        (None, Some(crash)) => Some(format!("failed ({crash}){last_words}")),
        (None, None) => None,
    }
}
