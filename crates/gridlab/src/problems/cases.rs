//! The cases that `check` runs and `export` writes.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use grid_task::{Case, Task};
use indicatif::ProgressBar;
use judge::{Extras, Plan, Schedule, Suite};

use crate::output::terminal;

#[derive(clap::Args)]
pub struct CaseOptions {
    /// Varies the random cases
    #[arg(long, value_name = "N", default_value_t = Plan::default().seed)]
    seed: u64,
    /// How many small random inputs to add to the samples, edge cases and full-size inputs
    /// [default: 150, and `check` goes on to 1500 if the program is quick]
    #[arg(long, value_name = "N", value_parser = count)]
    cases: Option<usize>,
    /// Leave out the inputs in which nothing happens, which the online judge may never give
    #[arg(long)]
    skip_trivial: bool,
    /// Leave out the hard inputs, which may need more time or memory than the online judge's tests
    #[arg(long)]
    skip_hard: bool,
    /// How many cases to run at once [default: one per core, but 1 for a command after `--`]
    #[arg(long, value_name = "N", value_parser = jobs)]
    pub jobs: Option<NonZeroUsize>,
}

fn count(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count <= 100_000).ok_or("expected 0 to 100000")
}

fn jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= 256).ok_or("expected 1 to 256")
}

impl CaseOptions {
    pub fn jobs_or_cores(&self) -> NonZeroUsize {
        self.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    fn plan(&self) -> Plan {
        Plan {
            seed: self.seed,
            small_cases: self.cases.unwrap_or(Plan::default().small_cases),
            jobs: self.jobs_or_cores(),
            has_hard_cases: !self.skip_hard,
            has_trivial_cases: !self.skip_trivial,
            extras: if self.cases.is_some() { Extras::None } else { Extras::ForAWhile },
        }
    }

    pub fn cases(&self, task: &Task) -> Result<Vec<Case>> {
        let suite = with_spinner(|| self.plan().suite(task))?;
        tell_what_is_left_out(task, &suite);
        Ok(suite.cases)
    }

    pub fn schedule<'a>(
        &self,
        task: &'a Task,
        saved: Vec<Case>,
        wants_all: bool,
    ) -> Result<Schedule<'a>> {
        let plan =
            if wants_all { Plan { extras: Extras::All, ..self.plan() } } else { self.plan() };
        Ok(with_spinner(|| plan.schedule(task, saved, &tell_what_is_left_out))?)
    }
}

fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message("drawing and solving the cases");
    spinner.enable_steady_tick(Duration::from_millis(100));
    let outcome = work();
    spinner.finish_and_clear();
    outcome
}

fn tell_what_is_left_out(task: &Task, suite: &Suite) {
    let (illegal, unanswered): (Vec<_>, Vec<_>) =
        suite.dropped.iter().partition(|why| why.is_illegal());
    if unanswered.len() > suite.cases.len() {
        terminal::warn(
            "the solution failed on most inputs, so a pass proves little; compare the problem \
                 file with the statement, such as the order of rows and columns",
        );
    }
    // Dropped inputs are worth a note only if the promises themselves may be wrong.
    let illegal = if task.has_all_promises() { Vec::new() } else { illegal };
    for (dropped, kind) in [(illegal, "illegal"), (unanswered, "unanswered")] {
        if let Some(first) = dropped.first() {
            let count = dropped.len();
            terminal::note(&format!("note: dropped {count} {kind} inputs; on the first, {first}"));
        }
    }
    suite.warnings.iter().for_each(|warning| terminal::warn(warning));
    if !task.has_solution() {
        terminal::warn(&format!(
            "the problem has no `solution`, so its only cases are its {} stored test{}; \
                 a pass proves little",
            suite.cases.len(),
            if suite.cases.len() == 1 { "" } else { "s" }
        ));
    }
}
