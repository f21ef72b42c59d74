//! Tries a program on the cases, and investigates its first failure.

use std::cmp::max_by_key;
use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use grid_core::{Mistake, Size};
use grid_task::{Case, Task};

use crate::investigate::{ends_with_answer, investigate, shrink, try_others};
use crate::plan::extra_cases::{ExtraCases, Supply};
use crate::{Contestant, Growth, Progress, Run, SMALL_INPUT, Schedule, Verdict, confirm_answer};

/// What the judge is busy with.
#[derive(Clone, Copy, Debug)]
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
pub struct Judgement {
    /// How many cases were run, the failing one included.
    pub cases: usize,
    /// The longest time of those runs. Warm runs, which reuse a process, do not count.
    pub time: Duration,
    /// The most CPU time that one of those runs took.
    pub cpu_time: Duration,
    /// The case of that run.
    pub slowest_case: Option<Case>,
    /// The highest peak memory of those runs.
    pub memory_kib: u64,
    /// How many of the extra cases were not run, at most, because their time was used up.
    pub cases_left_out: usize,
    /// How many cases it passed whose answers were compared.
    pub cases_agreed: usize,
    /// The size with the most cells among those.
    pub largest_agreed: Option<Size>,
    /// The same among all the cases that it passed.
    pub largest_timed: Option<Size>,
    /// Where the format is free: what became of the generator's inputs.
    pub generated: Option<Progress>,
    /// The last of the runs that were right.
    pub last_right_run: Option<Run>,
    /// The first case that was run.
    pub first_case: Option<Case>,
    /// What went wrong, if anything did.
    pub finding: Option<Finding>,
}

/// A case that a program fails.
#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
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
    /// Whether the case is trivial, and the program passed all the ordinary cases.
    pub trivial_only: bool,
    /// Whether it is a TLE or an MLE on a hard case, and the program passed all the ordinary cases.
    pub hard_only: bool,
    /// How many inputs the program was given, if it failed every one.
    pub fails_all: Option<usize>,
    /// Whether it did the same with every input, although their answers differ.
    pub(crate) is_constant: bool,
    /// Whether each wrong output ends with the right answer, as it does after debugging output.
    pub has_extra_output: bool,
    /// How its time grows, if it is too slow on a large case.
    pub growth: Option<Growth>,
}

impl Finding {
    pub(crate) fn new(case: Case, run: Run) -> Self {
        Self {
            verdict: run.verdict(),
            has_extra_output: ends_with_answer(&run, &case),
            first_case: case.clone(),
            case,
            run,
            varies: false,
            mistake: None,
            trivial_only: false,
            hard_only: false,
            fails_all: None,
            is_constant: false,
            growth: None,
        }
    }
}

/// Runs `cases` up to the first failure, without diagnosing or shrinking it.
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
        self.first_case.get_or_insert_with(|| first.clone());
        let mut spent = Duration::ZERO;
        let mut upcoming = cases.iter().skip(1);
        progress(Stage::Running(self.cases, first));
        contestant.run_each(cases, &mut |case, run| {
            self.cases += 1;
            spent += run.cost();
            if !run.is_warm {
                self.time = self.time.max(run.time);
                if run.cpu_time > self.cpu_time {
                    self.cpu_time = run.cpu_time;
                    self.slowest_case = Some(case.clone());
                }
                self.memory_kib = self.memory_kib.max(run.memory_kib);
            }
            if !run.is_right() {
                self.finding = Some(Finding::new(case.clone(), run));
                return ControlFlow::Break(());
            }
            self.last_right_run = Some(run);
            let larger = |size| max_by_key(size, case.size, |size| size.map(Size::cells));
            self.largest_timed = larger(self.largest_timed);
            if case.is_compared {
                self.cases_agreed += 1;
                self.largest_agreed = larger(self.largest_agreed);
            }
            upcoming.next().inspect(|next| progress(Stage::Running(self.cases, next)));
            ControlFlow::Continue(())
        })?;
        Ok(spent)
    }

    /// Runs a supply's cases until one fails, or the extra ones have used up their CPU `time`.
    fn go_on_with(
        &mut self,
        supply: &mut dyn Supply,
        time: Duration,
        task: &Task,
        contestant: &mut dyn Contestant,
        progress: &mut dyn FnMut(Stage<'_>),
    ) -> io::Result<()> {
        let mut spent = Duration::ZERO;
        while self.finding.is_none() {
            let extras_left = supply.extras_left();
            if spent >= time {
                self.cases_left_out = extras_left.unwrap_or_default();
                break;
            }
            let before = task.meter.total();
            let Some(cases) = supply.next_batch()? else { break };
            let cost = self.go_on(&cases, contestant, progress)?;
            if extras_left.is_some() {
                spent += cost + task.meter.total().saturating_sub(before);
            }
        }
        Ok(())
    }
}

/// Runs the cases up to the first failure. A wrong answer or a crash is diagnosed and shrunk,
/// and a time-out is measured at smaller sizes.
///
/// # Errors
/// If the contestant, the solution or the validator cannot be run, or if [`confirm_answer`] fails
/// for the failing case, before or after shrinking.
pub fn examine(
    task: &Task,
    schedule: &mut Schedule<'_>,
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Stage<'_>),
) -> io::Result<Judgement> {
    let mut judgement = run_cases(&schedule.saved, contestant, progress)?;
    judgement.go_on(&schedule.small, contestant, progress)?;
    let time = schedule.plan.time_for_extras();
    if let Some(mut generated) = schedule.generated.clone() {
        judgement.go_on_with(&mut generated, time, task, contestant, progress)?;
        judgement.generated = Some(generated.progress);
    }
    // An earlier program may have had the later cases made. That must not change this one's report.
    let mut later: &[Case] = &[];
    if judgement.finding.is_none() {
        schedule.complete()?;
        later = &schedule.later;
    }
    let comes_last = |case: &Case| case.is_hard || task.is_trivial(case);
    let (large, last) = later.split_at(later.iter().position(comes_last).unwrap_or(later.len()));
    judgement.go_on(large, contestant, progress)?;
    let has_passed_the_usual = judgement.finding.is_none();
    if schedule.generated.is_none() {
        let mut extras = ExtraCases::new(schedule.plan, task, schedule.small.iter().chain(later));
        judgement.go_on_with(&mut extras, time, task, contestant, progress)?;
    }
    judgement.go_on(last, contestant, progress)?;

    let Some(finding) = &mut judgement.finding else { return Ok(judgement) };
    confirm_answer(task, &finding.case)?;
    finding.trivial_only = has_passed_the_usual && task.is_trivial(&finding.case);
    finding.hard_only = has_passed_the_usual
        && finding.case.is_hard
        && matches!(finding.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    match finding.verdict {
        Verdict::Presentation => shrink(task, finding, contestant, progress)?,
        Verdict::WrongAnswer | Verdict::RuntimeError => {
            // A program that always prints one answer passes the cases that happen to have it.
            let mut planned = schedule.saved.iter().chain(&schedule.small).chain(later);
            let passed = judgement.cases - 1;
            if planned.by_ref().take(passed).all(|case| finding.run.says(&case.answer)) {
                try_others(task, planned.skip(1), passed == 0, finding, contestant)?;
            }
            investigate(task, finding, contestant, progress)?;
        }
        // An MLE on a small input nearly always means a queue that grows without end. A smaller
        // input shows that too.
        Verdict::MemoryLimit if finding.case.input.len() < SMALL_INPUT => {
            shrink(task, finding, contestant, progress)?;
        }
        Verdict::TimeLimit if !finding.run.was_idle && task.has_solution() => {
            progress(Stage::Timing);
            let stopped_at = finding.run.cpu_time;
            finding.growth = Growth::measure(task, &finding.case, stopped_at, contestant)?;
        }
        _ => {}
    }
    if finding.case.input != finding.first_case.input {
        confirm_answer(task, &finding.case)?;
    }
    Ok(judgement)
}
