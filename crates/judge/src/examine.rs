//! Tries a program on the cases, and investigates its first failure.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use grid_core::Mistake;
use grid_task::{Case, Effort, Task, same_answer};
use itertools::Itertools;

use crate::diagnose::diagnose;
use crate::{Contestant, ExtraCases, Growth, Run, SMALL_INPUT, Verdict, confirm_answer};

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
    /// Timing parts of the input that took too long.
    Timing,
}

/// The outcome for one program.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Judgement {
    /// How many cases were run, the failing one included.
    pub cases: usize,
    /// The longest of those runs that were plain.
    pub time: Duration,
    /// The most CPU time that one of those runs took.
    pub cpu_time: Duration,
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
    /// The case on which it first failed, before any shrinking.
    pub first_case: Case,
    /// What the program did with the smallest.
    pub run: Run,
    /// Whether the program does different things with the same input.
    pub varies: bool,
    /// The known mistake whose answers the program gives.
    pub mistake: Option<&'static Mistake>,
    /// Whether the case is trivial, and all that are not have passed.
    pub trivial_only: bool,
    /// If it failed every input that it was given.
    pub fails_all: Option<FailsAll>,
    /// Whether its output ends with the right answer wherever it was seen to fail.
    pub has_extra_output: bool,
    /// How its time grows, if it is too slow on a large case.
    pub growth: Option<Growth>,
}

/// A program has got no input right.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FailsAll {
    /// How many it was given.
    pub inputs: usize,
    /// Whether it did the same with each.
    pub is_constant: bool,
}

impl Finding {
    pub(crate) fn new(case: Case, run: Run) -> Self {
        Self {
            verdict: run.verdict_for(&case.answer),
            has_extra_output: ends_with_answer(&run, &case),
            first_case: case.clone(),
            case,
            run,
            varies: false,
            mistake: None,
            trivial_only: false,
            fails_all: None,
            growth: None,
        }
    }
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
    judgement.go_on(cases, contestant, progress)?;
    Ok(judgement)
}

impl Judgement {
    /// Runs more cases, unless one has failed. Returns the CPU time that they took.
    fn go_on(
        &mut self,
        cases: &[Case],
        contestant: &mut dyn Contestant,
        progress: &mut dyn FnMut(Stage<'_>),
    ) -> io::Result<Duration> {
        let Some(first) = cases.first().filter(|_| self.finding.is_none()) else {
            return Ok(Duration::ZERO);
        };
        let cases_before = self.cases;
        let mut spent = Duration::ZERO;
        let mut checker_failure = None;
        progress(Stage::Running(self.cases, first));
        contestant.run_each_case(cases, &mut |run| {
            let case = &cases[self.cases - cases_before];
            let Ok(run) = run.checked(case).map_err(|error| checker_failure = Some(error)) else {
                return ControlFlow::Break(());
            };
            self.cases += 1;
            // Not every platform tells a short run's CPU time.
            spent += if run.cpu_time.is_zero() { run.time } else { run.cpu_time };
            if !run.is_warm {
                self.time = self.time.max(run.time);
                self.cpu_time = self.cpu_time.max(run.cpu_time);
                self.memory_kib = self.memory_kib.max(run.memory_kib);
            }
            if !run.says(&case.answer) {
                self.finding = Some(Finding::new(case.clone(), run));
                return ControlFlow::Break(());
            }
            cases
                .get(self.cases - cases_before)
                .inspect(|next| progress(Stage::Running(self.cases, next)));
            ControlFlow::Continue(())
        })?;
        checker_failure.map_or(Ok(spent), Err)
    }
}

/// Runs `cases` up to the first failure. A wrong answer or a crash is diagnosed and shrunk,
/// and a time-out is measured at smaller sizes.
///
/// # Errors
/// If the contestant, the solution or the validator cannot be run.
pub fn examine(
    task: &Task,
    cases: &[Case],
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<Judgement> {
    examine_with_extras(task, cases, None, contestant, progress)
}

/// Like [`examine`], with `extras` before the trivial cases, for as long as their time allows.
///
/// # Errors
/// If the contestant, the solution or the validator cannot be run.
pub fn examine_with_extras(
    task: &Task,
    cases: &[Case],
    extras: Option<&mut ExtraCases<'_>>,
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<Judgement> {
    let trivial_count = cases.iter().rev().take_while(|case| task.is_trivial(case)).count();
    let (usual, trivial) = cases.split_at(cases.len() - trivial_count);
    let mut judgement = run_cases(usual, contestant, progress)?;
    let later = &cases[judgement.cases..];
    if let Some(extras) = extras {
        let allowance = extras.allowance();
        let mut spent = Duration::ZERO;
        let mut number = 0;
        while judgement.finding.is_none()
            && spent < allowance
            && let Some(batch) = extras.batch(number)?
        {
            spent += batch.cost;
            // A few at a time, so that a slow program does not go far past the allowance.
            for few in batch.cases.chunks(25) {
                if spent < allowance {
                    spent += judgement.go_on(few, contestant, progress)?;
                }
            }
            number += 1;
        }
    }
    judgement.go_on(trivial, contestant, progress)?;

    let Some(finding) = &mut judgement.finding else { return Ok(judgement) };
    finding.trivial_only =
        task.is_trivial(&finding.case) && later.iter().all(|case| task.is_trivial(case));
    match finding.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError => {
            confirm_answer(task, &finding.case)?;
            if judgement.cases == 1 {
                try_others(task, later, finding, contestant)?;
            }
            investigate(task, finding, contestant, progress)?;
        }
        // On a small input it is nearly always a queue that grows, which a smaller one shows too.
        Verdict::MemoryLimit if finding.case.input.len() < SMALL_INPUT => {
            shrink(task, finding, contestant, progress)?;
        }
        Verdict::TimeLimit if !finding.run.was_idle && task.has_solution() => {
            progress(Stage::Timing);
            let stopped_at = finding.run.cpu_time;
            finding.growth =
                Growth::measure(task, &finding.case, stopped_at, later, contestant, PATIENCE)?;
        }
        _ => {}
    }
    Ok(judgement)
}

/// After a failure on the very first case: does it get any small case right?
fn try_others(
    task: &Task,
    cases: &[Case],
    finding: &mut Finding,
    contestant: &mut dyn Contestant,
) -> io::Result<()> {
    const TRIED: usize = 20;
    let small =
        cases.iter().filter(|case| case.input.len() < SMALL_INPUT && !task.is_trivial(case));
    // Half have different answers, so that no constant fails by luck. The rest are the simplest.
    let varied = small.clone().unique_by(|case| &case.answer).take(TRIED / 2);
    let others = varied.chain(small).unique_by(|case| &case.input).take(TRIED).collect_vec();
    let mut is_constant = true;
    for case in &others {
        let run = contestant.run(&case.input)?.checked(case)?;
        if run.says(&case.answer) || run.exceeded.is_some() {
            return Ok(());
        }
        is_constant &= run.is_like(&finding.run);
        finding.has_extra_output &= ends_with_answer(&run, case);
    }
    if others.len() >= TRIED / 2 {
        finding.fails_all = Some(FailsAll { inputs: 1 + others.len(), is_constant });
    }
    Ok(())
}

fn ends_with_answer(run: &Run, case: &Case) -> bool {
    let answer = case.answer.split_ascii_whitespace().join(" ");
    run.ended_well() && run.tokens().ends_with(&format!(" {answer}"))
}

fn investigate(
    task: &Task,
    finding: &mut Finding,
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<()> {
    // Shrinking a program that answers by chance would only chase the chance.
    finding.varies = varies(finding, contestant)?;
    if finding.varies {
        return Ok(());
    }
    if finding.verdict == Verdict::WrongAnswer {
        progress(Stage::Diagnosing);
        finding.mistake =
            diagnose(task, finding.trivial_only, contestant, Instant::now() + PATIENCE)?;
    }
    shrink(task, finding, contestant, progress)?;
    finding.has_extra_output &= ends_with_answer(&finding.run, &finding.case);
    finding.varies = varies(finding, contestant)?;
    Ok(())
}

fn varies(finding: &Finding, contestant: &mut dyn Contestant) -> io::Result<bool> {
    let mut varies = false;
    contestant.run_each(&[&finding.case.input[..]; 3], &mut |again| {
        varies |= !again.is_like(&finding.run);
        ControlFlow::Continue(())
    })?;
    Ok(varies)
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
    let is_trivial = task.is_trivial(&finding.case);
    let symptom = Symptom::of(&finding.run, &finding.case);
    progress(Stage::Shrinking(&finding.case));
    finding.case = task.shrink(finding.case.clone(), effort, &mut |case| {
        // Otherwise a real bug would be "shrunk" to an input that the judge may never give.
        if task.is_trivial(case) != is_trivial {
            return Ok(false);
        }
        // Skip inputs that the known mistake answers correctly.
        let is_small = case.size.is_some_and(|size| size.cells() <= 1000);
        let mistake = finding.mistake.filter(|_| is_small);
        let mistaken = mistake.and_then(|mistake| task.mistaken_answer(mistake, &case.input));
        if mistaken.is_some_and(|answer| answer == case.answer) {
            return Ok(false);
        }
        let is_right = |output: &str| same_answer(output, &case.answer);
        let run = contestant.run_expecting(&case.input, &is_right)?.checked(case)?;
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
    /// It printed nothing. Ignored after a crash, since earlier test cases may have printed.
    is_silent: bool,
}

impl Symptom {
    fn of(run: &Run, case: &Case) -> Self {
        Self {
            verdict: run.verdict_for(&case.answer),
            crash: run.crash.clone(),
            is_silent: run.crash.is_none() && run.output.trim().is_empty(),
        }
    }
}
