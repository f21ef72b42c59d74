//! What to say about a time-out.

use std::time::Duration;

use anyhow::Result;
use grid_task::{Case, Task};
use judge::{Build, Finding, Growth, Verdict};

use super::{Entrant, Options, Outcome};
use crate::output::quote::indented;
use crate::scratch::Scratch;

/// How others do on the input that took too long.
#[derive(Default)]
pub struct Evidence {
    /// The CPU time of the problem's own solution.
    solution_time: Option<Duration>,
    /// Only for a source of `--lang python`.
    pypy: Option<PyPy>,
}

enum PyPy {
    Passes(Duration),
    Fails(Verdict),
    /// It is not installed, or does not compile the source.
    Unknown,
}

impl Evidence {
    pub fn gather(
        options: &Options,
        task: &Task,
        entrant: &Entrant,
        case: &Case,
        scratch: &Scratch,
    ) -> Result<Self> {
        let try_pypy = |for_pypy: Entrant| {
            let Ok(Build::Ready(mut program)) = for_pypy.build(options, scratch) else {
                return anyhow::Ok(PyPy::Unknown);
            };
            let mut case = case.clone();
            case.may_be_screened = false;
            let judgement = judge::run_cases(&[case], &mut program, &mut |_| {})?;
            Ok(match judgement.finding.map(|finding| finding.verdict) {
                None => PyPy::Passes(judgement.cpu_time),
                Some(verdict) => PyPy::Fails(verdict),
            })
        };
        Ok(Self {
            solution_time: judge::solution_time(task, &case.input)?,
            pypy: entrant.for_pypy(options, task).map(try_pypy).transpose()?,
        })
    }
}

pub fn explain(outcome: &Outcome<'_>, finding: &Finding, is_small: bool) -> Vec<String> {
    if finding.run.was_idle {
        return vec![format!(
            "It was idle: it used {} of CPU time in {}. It waits for something, such as more\n\
            input, a key, a lock or a sleep.",
            seconds(finding.run.cpu_time),
            seconds(finding.run.time)
        )];
    }
    let evidence = &outcome.time_out;
    let mut parts = Vec::new();
    if is_small && !finding.case.is_hard && !matches!(evidence.pypy, Some(PyPy::Passes(_))) {
        parts.extend(evidence.solution_time.map(of_a_small_input));
    }
    parts.extend(finding.growth.iter().flat_map(|growth| of_growth(outcome, growth)));
    parts.extend(evidence.pypy.as_ref().map(|pypy| match pypy {
        PyPy::Passes(time) => of_a_pass_under_pypy(&outcome.group.task, &finding.case, *time),
        PyPy::Fails(Verdict::TimeLimit) => "PyPy is too slow for this input as well.".to_owned(),
        PyPy::Fails(verdict) => format!("PyPy fails on this input too: {verdict}."),
        PyPy::Unknown => {
            "Accepted Python solutions often need PyPy. Try it with `--lang pypy`.".to_owned()
        }
    }));
    parts
}

/// The check stopped at this input, so nothing is known of the larger ones that come after it.
fn of_a_pass_under_pypy(task: &Task, case: &Case, time: Duration) -> String {
    /// An input is far below full size if the largest has this many times its cells.
    const FAR_BELOW: usize = 10;
    let largest = task.format.largest();
    let advice = if case.size.is_some_and(|size| FAR_BELOW * size.cells() <= largest.cells()) {
        format!(
            "But the grid can be as large as {largest}, so PyPy is unlikely to be enough. Look for\n\
            work that is done again and again, such as a search that returns to the same cells."
        )
    } else {
        "Other inputs may still fail, so check with `--lang pypy` before you submit it as PyPy."
            .to_owned()
    };
    format!("PyPy passes this input, in {}.\n{advice}", seconds(time))
}

/// Advice for a time-out on a small input. An endless loop is likely only if the solution is very
/// quick, because a brute-force problem can need much time for a few cells.
fn of_a_small_input(solution_time: Duration) -> String {
    if solution_time >= Duration::from_millis(1) {
        return format!(
            "This input is small, but it is real work: the problem's own solution needs {} for it.",
            seconds(solution_time)
        );
    }
    "The problem's own solution needs under 1 ms for this input. Look for a loop that never ends, or\n\
    a search that visits cells again and again, such as a BFS that marks a cell only when it leaves\n\
    the queue."
        .to_owned()
}

fn of_growth(outcome: &Outcome<'_>, growth: &Growth) -> Vec<String> {
    let mut parts = Vec::new();
    if growth.was_right && outcome.judgement.cases > 1 {
        parts.push(format!(
            "It was right on all {} cases before this one, the smaller ones included.",
            outcome.judgement.cases - 1
        ));
    }
    if !growth.timings.is_empty() {
        let shown = &growth.timings[growth.timings.len().saturating_sub(5)..];
        let lines = shown
            .iter()
            .map(|timing| format!("{:>11}  {:>8}", timing.size.to_string(), seconds(timing.time)));
        parts.push(format!(
            "CPU time on parts of this input ({} of start-up not counted):\n{}",
            seconds(growth.start_up),
            indented(lines)
        ));
    }
    if let Some((power, solutions)) = growth.power.zip(growth.solution_power)
        && growth.is_too_fast()
    {
        parts.push(format!(
            "Your time grows like cells^{power:.1}. The right solution's time grows like cells^{solutions:.1}.\n\
            So yours grows too fast. Look for work that is done again and again, such as a scan of the whole\n\
            grid in every step, or a list that is used as a queue, as with `pop(0)`."
        ));
    }
    parts
}

fn seconds(time: Duration) -> String {
    match time.as_secs() {
        0 => format!("{} ms", time.as_millis()),
        1..10 => format!("{:.1} s", time.as_secs_f64()),
        whole => format!("{whole} s"),
    }
}
