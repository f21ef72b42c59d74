//! A problem file's programs, as the functions that a task needs.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use grid_core::printable;
use grid_task::{Checker, Dropped, Generator, Oracle};

use crate::{Budget, Program, Run, Verdict, messages};

/// These programs are trusted, so they get this many times their limits.
const LENIENCY: u32 = 5;
const MOST_OUTPUT: usize = 64 << 20;
/// An input shorter than this should take about as long as the others of its kind.
const SMALL_INPUT: usize = 2048;

/// How the solution has done on small inputs.
#[derive(Default)]
struct SmallRuns {
    slowest: Option<Duration>,
    time_outs: usize,
}

impl SmallRuns {
    /// An input that breaks a promise often sends a solution into an endless loop, and waiting
    /// the whole time for each would take minutes. But backtracking can be slow on a small input
    /// too, so the wait falls below the problem's `limit` only once that has been overrun.
    fn time_limit(&self, limit: Duration) -> Option<Duration> {
        let least = if self.time_outs < 2 { limit } else { Duration::from_millis(300) };
        Some(least + self.slowest? * LENIENCY)
    }

    fn record(&mut self, run: &Run) {
        if run.exceeded == Some(Verdict::TimeLimit) {
            self.time_outs += 1;
        } else if run.ended_well() {
            self.slowest = self.slowest.max(Some(run.time));
        }
    }
}

impl Program {
    /// Takes its output for the right answer, unless it crashes or runs far too long.
    pub fn into_solution(self) -> Oracle {
        let small_runs: Mutex<SmallRuns> = Mutex::default();
        Box::new(move |input| {
            let small_runs = || small_runs.lock().unwrap_or_else(PoisonError::into_inner);
            let is_small = input.len() < SMALL_INPUT;
            let mut budget = self.lenient_budget();
            if is_small && let Some(time) = small_runs().time_limit(self.budget().time) {
                budget.time = budget.time.min(time);
            }
            let run = self.run_within(input, budget)?;
            if is_small {
                small_runs().record(&run);
            }
            Ok(match failure(&run) {
                Some(_) if run.exceeded == Some(Verdict::TimeLimit) => Err(Dropped::TimedOut),
                Some(failure) => Err(Dropped::Unanswered(format!("the solution {failure}"))),
                None => Ok(run.output),
            })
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

    /// Runs it with the arguments `SEED ROWS COLS`, and takes its output for an input.
    pub fn into_generator(self) -> Generator {
        Box::new(move |seed, size| {
            let arguments = [seed.to_string(), size.rows().to_string(), size.cols().to_string()];
            let run = self.run_with_arguments(&arguments, self.lenient_budget())?;
            failure(&run).map_or(Ok(run.output.into_bytes()), |failure| {
                let arguments = arguments.join(" ");
                Err(io::Error::other(format!("run with `{arguments}`, the generator {failure}")))
            })
        })
    }

    /// Runs it with the paths `INPUT OUTPUT ANSWER`. Exit status 0 accepts, and 1 or 2 rejects.
    pub fn into_checker(self) -> Checker {
        Checker::new(move |case, output| {
            let folder = tempfile::tempdir_in(self.folder())?;
            let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
            fs::write(&paths[0], &case.input)?;
            fs::write(&paths[1], output)?;
            fs::write(&paths[2], format!("{}\n", case.answer))?;
            let run = self.run_with_arguments(&paths, self.lenient_budget())?;
            let Some(failure) = failure(&run) else { return Ok(Ok(())) };
            // Python and the JVM exit with 1 after an uncaught exception too.
            let has_thrown = messages::exception(&run.messages, "").is_some();
            if matches!(run.exit_code, Some(1 | 2)) && run.exceeded.is_none() && !has_thrown {
                return Ok(Err(run.messages.lines().next().unwrap_or_default().to_owned()));
            }
            Err(io::Error::other(format!("the checker {failure}")))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solution_keeps_its_time_limit_until_it_has_overrun_it() {
        let wait = |time_outs| {
            let runs = SmallRuns { slowest: Some(Duration::from_millis(10)), time_outs };
            runs.time_limit(Duration::from_secs(2)).unwrap().as_millis()
        };
        assert_eq!([0, 1, 2].map(wait), [2050, 2050, 350]);
    }
}
