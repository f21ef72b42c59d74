//! Tries a program on the cases, and investigates its first failure.

use std::io;
use std::time::{Duration, Instant};

use grid_core::Mistake;
use grid_task::{Case, Effort, Task};

use crate::diagnose::diagnose;
use crate::{Contestant, Run, Verdict};

/// How long diagnosing may take, and then shrinking.
const PATIENCE: Duration = Duration::from_secs(15);

/// What the judge is busy with.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Stage<'a> {
    /// Running the case of this index.
    Running(usize, &'a Case),
    /// Comparing the program with known mistakes.
    Diagnosing,
    /// Shrinking; this is the smallest failing case so far.
    Shrinking(&'a Case),
}

/// The outcome for one program.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Judgement {
    /// How many cases were run, the failing one included.
    pub cases: usize,
    /// The longest of those runs.
    pub time: Duration,
    /// The highest peak of those runs.
    pub memory_kib: u64,
    /// What went wrong, if anything did.
    pub finding: Option<Finding>,
}

/// A case that a program fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Finding {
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
pub fn run_cases(
    cases: &[Case],
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<Judgement> {
    let mut judgement = Judgement::default();
    for case in cases {
        progress(Stage::Running(judgement.cases, case));
        let run = contestant.run(&case.input)?;
        judgement.cases += 1;
        judgement.time = judgement.time.max(run.time);
        judgement.memory_kib = judgement.memory_kib.max(run.memory_kib);
        let verdict = run.verdict_for(&case.answer);
        if verdict != Verdict::Accepted {
            judgement.finding =
                Some(Finding { verdict, case: case.clone(), run, varies: false, mistake: None });
            break;
        }
    }
    Ok(judgement)
}

/// Runs `cases` up to the first failure. A wrong answer or a crash is diagnosed and shrunk.
///
/// # Errors
/// If the contestant, the solution or the validator cannot be run.
pub fn examine(
    task: &Task,
    cases: &[Case],
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<Judgement> {
    let mut judgement = run_cases(cases, contestant, progress)?;
    let Some(finding) = &mut judgement.finding else { return Ok(judgement) };
    if !matches!(finding.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(judgement);
    }
    // Shrinking a program that answers by chance would only chase the chance.
    finding.varies = varies(finding, contestant)?;
    if !finding.varies {
        if finding.verdict == Verdict::WrongAnswer {
            progress(Stage::Diagnosing);
            finding.mistake = diagnose(task, contestant, Instant::now() + PATIENCE)?;
        }
        shrink(task, finding, contestant, progress)?;
        finding.varies = varies(finding, contestant)?;
    }
    Ok(judgement)
}

fn varies(finding: &Finding, contestant: &mut dyn Contestant) -> io::Result<bool> {
    for _ in 0..3 {
        let again = contestant.run(&finding.case.input)?;
        if again.tokens() != finding.run.tokens() || again.crash != finding.run.crash {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Replaces the finding's case with the smallest that fails in the same way.
fn shrink(
    task: &Task,
    finding: &mut Finding,
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<()> {
    let mut effort = Effort::until(Instant::now() + PATIENCE);
    if finding.mistake.is_some() {
        // Most of them are ruled out below, without a run.
        effort.fresh_inputs = 4000;
    }
    let symptom = Symptom::of(&finding.run, &finding.case);
    progress(Stage::Shrinking(&finding.case));
    finding.case = task.shrink(finding.case.clone(), effort, &mut |case| {
        // A diagnosed program is very likely right wherever its mistake is.
        let is_small = case.size.is_some_and(|size| size.cells() <= 1000);
        let mistake = finding.mistake.filter(|_| is_small);
        let mistaken = mistake.and_then(|mistake| task.mistaken_answer(mistake, &case.input));
        if mistaken.is_some_and(|answer| answer == case.answer) {
            return Ok(false);
        }
        let run = contestant.run(&case.input)?;
        let fails_alike = Symptom::of(&run, case) == symptom;
        if fails_alike {
            progress(Stage::Shrinking(case));
            finding.run = run;
        }
        Ok(fails_alike)
    })?;
    Ok(())
}

/// What tells one bug from another.
#[derive(PartialEq)]
struct Symptom {
    verdict: Verdict,
    crash: Option<String>,
    is_silent: bool,
}

impl Symptom {
    fn of(run: &Run, case: &Case) -> Self {
        Self {
            verdict: run.verdict_for(&case.answer),
            crash: run.crash.clone(),
            is_silent: run.output.trim().is_empty(),
        }
    }
}
