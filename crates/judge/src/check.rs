//! Tries a program on the cases, and investigates its first failure.

use std::io;
use std::time::{Duration, Instant};

use grid_core::{Mistake, Problem};

use crate::diagnose::diagnose;
use crate::shrink::shrink;
use crate::{Case, Run, Verdict};

/// How long diagnosing may take, and then shrinking.
const PATIENCE: Duration = Duration::from_secs(15);

/// Whatever answers inputs: a [`Program`](crate::Program), or a function in a test.
pub trait Contestant {
    /// Runs on one input.
    ///
    /// # Errors
    /// If it cannot be run at all. A crash is a [`Run`] like any other.
    fn run(&mut self, input: &[u8]) -> io::Result<Run>;
}

impl<F: FnMut(&[u8]) -> io::Result<Run>> Contestant for F {
    fn run(&mut self, input: &[u8]) -> io::Result<Run> {
        self(input)
    }
}

/// What the judge is busy with.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// About to run the case of this index.
    Running(usize, &'a Case),
    /// Comparing the program with known mistakes.
    Diagnosing,
    /// Shrinking; this is the smallest failing case so far.
    Shrinking(&'a Case),
}

/// The outcome for one program.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How many cases were run, the failing one included.
    pub cases: usize,
    /// The longest of those runs.
    pub time: Duration,
    /// The highest peak of those runs.
    pub memory_kib: u64,
    /// What went wrong, if anything did.
    pub failure: Option<Failure>,
}

/// A case that a program fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure {
    /// How it fails.
    pub verdict: Verdict,
    /// The smallest such case that was found.
    pub case: Case,
    /// What the program did with it.
    pub run: Run,
    /// Whether the program does different things with the same input.
    pub varies: bool,
    /// The known mistake whose answers the program gives.
    pub mistake: Option<&'static Mistake>,
}

/// Runs `cases` up to the first failure, and leaves that as it is.
///
/// # Errors
/// If the contestant cannot be run.
pub fn replay(
    cases: &[Case],
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Progress<'_>),
) -> io::Result<Report> {
    let mut report = Report::default();
    for case in cases {
        progress(Progress::Running(report.cases, case));
        let run = contestant.run(&case.input)?;
        report.cases += 1;
        report.time = report.time.max(run.time);
        report.memory_kib = report.memory_kib.max(run.memory_kib);
        let verdict = run.verdict(case.expected);
        if verdict != Verdict::Accepted {
            report.failure =
                Some(Failure { verdict, case: case.clone(), run, varies: false, mistake: None });
            break;
        }
    }
    Ok(report)
}

/// Runs `cases` up to the first failure. A wrong answer or a crash is diagnosed and shrunk.
///
/// # Errors
/// If the contestant cannot be run.
pub fn check(
    problem: &Problem,
    cases: &[Case],
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Progress<'_>),
) -> io::Result<Report> {
    let mut report = replay(cases, contestant, progress)?;
    let Some(failure @ Failure { verdict: Verdict::WrongAnswer | Verdict::RuntimeError, .. }) =
        &mut report.failure
    else {
        return Ok(report);
    };
    // Shrinking a program that answers by chance would only chase the chance.
    failure.varies = varies(failure, contestant)?;
    if !failure.varies {
        if failure.verdict == Verdict::WrongAnswer {
            progress(Progress::Diagnosing);
            failure.mistake = diagnose(problem, contestant, Instant::now() + PATIENCE)?;
        }
        shrink(problem, failure, contestant, progress, Instant::now() + PATIENCE)?;
        failure.varies = varies(failure, contestant)?;
    }
    Ok(report)
}

fn varies(failure: &Failure, contestant: &mut dyn Contestant) -> io::Result<bool> {
    for _ in 0..3 {
        let again = contestant.run(&failure.case.input)?;
        if (again.tokens(), &again.crash) != (failure.run.tokens(), &failure.run.crash) {
            return Ok(true);
        }
    }
    Ok(false)
}
