//! Finds out more about a failure: whether it is the only one, whether it repeats, and how small it can be.

mod diagnose;
pub mod growth;
pub mod hints;
pub mod solution_time;

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use grid_task::{Case, Effort, Task, on_one_line};
use itertools::Itertools;

use crate::{Contestant, Finding, Run, SMALL_INPUT, Stage, Verdict};
use diagnose::diagnose;

/// The CPU time that shrinking may take.
const CPU_TIME_TO_SHRINK: Duration = Duration::from_secs(15);
/// Shrinking and diagnosing may each go on for this long by the clock, so that a busy machine
/// reaches the same result.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Runs other small cases, to see whether the program always does the same, and whether it fails
/// them all. `has_passed_none` tells of the cases so far.
pub fn try_others<'a>(
    task: &Task,
    cases: impl Iterator<Item = &'a Case> + Clone,
    mut has_passed_none: bool,
    finding: &mut Finding,
    contestant: &mut dyn Contestant,
) -> io::Result<()> {
    /// Enough to say "it fails on every input". With fewer than half as many, that is not said.
    const TRIED: usize = 20;
    let small = cases.filter(|case| case.input.len() < SMALL_INPUT && !task.is_trivial(case));
    // Half have different answers, so a program that prints a constant cannot pass for one that is
    // always wrong. The rest are the simplest.
    let varied = small.clone().unique_by(|case| &case.answer).take(TRIED / 2);
    let others = varied.chain(small).unique_by(|case| &case.input).take(TRIED).collect_vec();
    let mut is_constant = true;
    for case in &others {
        let run = contestant.run(&case.input)?.checked(case)?;
        has_passed_none &= !run.is_right();
        is_constant &= run.is_like(&finding.run);
        if run.exceeded.is_some() || !(has_passed_none || is_constant) {
            return Ok(());
        }
        finding.has_extra_output &= ends_with_answer(&run, case);
    }
    if others.len() >= TRIED / 2 {
        finding.fails_all = has_passed_none.then_some(1 + others.len());
        finding.is_constant =
            is_constant && others.iter().map(|case| &case.answer).unique().count() > 1;
    }
    Ok(())
}

pub fn ends_with_answer(run: &Run, case: &Case) -> bool {
    run.ended_well()
        && run.tokens().ends_with(&bstr::concat([&b" "[..], &on_one_line(&case.answer)]))
}

pub fn investigate(
    task: &Task,
    finding: &mut Finding,
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<()> {
    // If the result varies from run to run, shrinking cannot tell which inputs fail.
    finding.varies = varies(finding, contestant)?;
    if finding.varies {
        return Ok(());
    }
    if finding.verdict == Verdict::WrongAnswer {
        progress(Stage::Diagnosing);
        finding.mistake = diagnose(task, finding.trivial_only, contestant)?;
    }
    shrink(task, finding, contestant, progress)?;
    finding.has_extra_output &= ends_with_answer(&finding.run, &finding.case);
    finding.varies = varies(finding, contestant)?;
    Ok(())
}

fn varies(finding: &Finding, contestant: &mut dyn Contestant) -> io::Result<bool> {
    let mut varies = false;
    let mut case = finding.case.clone();
    case.may_be_screened = false;
    contestant.run_each(&vec![case; 3], &mut |_, again| {
        varies |= !again.is_like(&finding.run);
        ControlFlow::Continue(())
    })?;
    Ok(varies)
}

/// Replaces the finding's case with the smallest that fails in the same way.
pub fn shrink(
    task: &Task,
    finding: &mut Finding,
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<()> {
    let mut effort = Effort::until(Instant::now() + LONGEST_WAIT);
    effort.cpu_time = CPU_TIME_TO_SHRINK;
    if finding.mistake.is_some() {
        // Try more inputs than usual: the test below skips most of them without a run.
        effort.fresh_inputs = 4000;
    }
    let is_trivial = task.is_trivial(&finding.case);
    let symptom = Symptom::of(&finding.run);
    progress(Stage::Shrinking(&finding.case));
    finding.case = task.shrink(finding.case.clone(), effort, &mut |case| {
        // Do not shrink a real bug to a trivial input, which the online judge may never give.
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
        let is_right = |output: &[u8]| case.has_answer(output);
        let run = contestant.run_expecting(&case.input, &is_right)?.checked(case)?;
        // A program that was stopped may have been waiting, and used no CPU.
        task.meter.add(if run.exceeded.is_some() { run.time } else { run.cpu_time });
        let fails_alike = Symptom::of(&run) == symptom;
        if fails_alike {
            progress(Stage::Shrinking(case));
            finding.run = run;
        }
        Ok(fails_alike)
    })?;
    Ok(())
}

/// How a run fails. Shrinking keeps this the same, so that it stays with one bug.
#[derive(PartialEq)]
struct Symptom {
    verdict: Verdict,
    crash: Option<String>,
    /// It printed nothing. Ignored after a crash, since earlier test cases may have printed.
    is_silent: bool,
}

impl Symptom {
    fn of(run: &Run) -> Self {
        Self {
            verdict: run.verdict(),
            crash: run.crash.clone(),
            is_silent: run.crash.is_none() && run.output.trim_ascii().is_empty(),
        }
    }
}
