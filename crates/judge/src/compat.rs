//! Released names that nothing here uses any more. Each only converts its arguments and calls its
//! successor.

use std::io;
use std::time::Duration;

use grid_core::{Grid, Mistake, Problem};
use grid_task::{Oracle, Task};
use itertools::Itertools;

use crate::{Contestant, Judgement, Plan, Program, Run, Stage, Verdict, examine, run_cases};

/// An input and its right answer. Its successor is [`grid_task::Case`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Where it comes from: a sample, a kind of edge case or a shape.
    pub name: String,
    /// The grid.
    pub cells: Grid<i32>,
    /// The grid in the online judge's format.
    pub input: Vec<u8>,
    /// Our solver's answer.
    pub expected: u64,
}

impl Case {
    /// Solves a grid.
    ///
    /// # Panics
    /// If `cells` has a value that the problem cannot read.
    #[expect(clippy::needless_pass_by_value, reason = "the signature is released")]
    pub fn new(problem: &Problem, name: impl Into<String>, cells: Grid<i32>) -> Self {
        Self::parse(problem, name.into(), problem.text(&cells))
    }

    fn parse(problem: &Problem, name: String, input: Vec<u8>) -> Self {
        let instance = problem.parse(&input[..]).expect("a readable grid").value;
        Self { name, cells: instance.cells(), input, expected: instance.solve() }
    }

    fn as_text(&self) -> grid_task::Case {
        let answer = self.expected.to_string();
        grid_task::Case::new(&self.name, self.input.clone(), &answer, Some(self.cells.size()))
    }
}

#[doc(hidden)]
impl Plan {
    /// The cases of [`Plan::suite`].
    ///
    /// # Panics
    /// If the problem has too few legal inputs.
    pub fn cases(self, problem: &Problem) -> Vec<Case> {
        let suite = self.suite(&Task::from(problem)).expect("enough legal inputs");
        suite.cases.into_iter().map(|case| Case::parse(problem, case.name, case.input)).collect()
    }
}

#[doc(hidden)]
impl Program {
    /// Takes its output for the right answer. Its successor is [`Program::solving`].
    pub fn into_solution(self) -> Oracle {
        Box::new(move |input| self.answer(input))
    }
}

/// What the judge is busy with. Its successor is [`Stage`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// Running the case of this index.
    Running(usize, &'a Case),
    /// Comparing the program with known mistakes.
    Diagnosing,
    /// Shrinking; this is the smallest failing case so far.
    Shrinking(&'a Case),
}

/// The outcome for one program. Its successor is [`Judgement`].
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

/// A case that a program fails. Its successor is [`Finding`](crate::Finding).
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

impl Report {
    fn of(judgement: Judgement, convert: impl Fn(usize, grid_task::Case) -> Case) -> Self {
        let Judgement { cases, time, memory_kib, finding, .. } = judgement;
        let failure = finding.map(|finding| Failure {
            verdict: finding.verdict,
            case: convert(cases - 1, finding.case),
            run: finding.run,
            varies: finding.varies,
            mistake: finding.mistake,
        });
        Self { cases, time, memory_kib, failure }
    }
}

/// See [`run_cases`].
///
/// # Errors
/// If the contestant cannot be run.
pub fn replay(
    cases: &[Case],
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Progress<'_>),
) -> io::Result<Report> {
    let as_text = cases.iter().map(Case::as_text).collect_vec();
    let judgement = run_cases(&as_text, contestant, &mut |stage| {
        if let Stage::Running(index, _) = stage {
            progress(Progress::Running(index, &cases[index]));
        }
    })?;
    Ok(Report::of(judgement, |index, _| cases[index].clone()))
}

/// See [`examine`].
///
/// # Errors
/// If the contestant cannot be run.
pub fn check(
    problem: &Problem,
    cases: &[Case],
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Progress<'_>),
) -> io::Result<Report> {
    let as_text = cases.iter().map(Case::as_text).collect_vec();
    let convert = |case: grid_task::Case| Case::parse(problem, case.name, case.input);
    let judgement =
        examine(&Task::from(problem), &as_text, contestant, &mut |stage| match stage {
            Stage::Running(index, _) => progress(Progress::Running(index, &cases[index])),
            Stage::Shrinking(case) => progress(Progress::Shrinking(&convert(case.clone()))),
            Stage::Diagnosing | Stage::Timing => progress(Progress::Diagnosing),
        })?;
    Ok(Report::of(judgement, |_, case| convert(case)))
}
