//! What to say about a time-out.

use std::slice;
use std::time::Duration;

use anyhow::Result;
use grid_task::{Case, Task};
use judge::{Build, Finding, Growth, Verdict};

use super::{Outcome, failing_input};
use crate::output::quote::indented;

/// Compares the program with the problem's own solution, and tries `--lang pypy` for Python.
pub fn explain(outcome: &Outcome<'_>, finding: &Finding) -> Result<Vec<String>> {
    if finding.run.was_idle {
        return Ok(vec![format!(
            "It was idle: it used {} of CPU time in {}. It waits for something, such as more\n\
            input, a key, a lock or a sleep.",
            seconds(finding.run.cpu_time),
            seconds(finding.run.time)
        )]);
    }
    let task = &outcome.group.task;
    let mut case = finding.case.clone();
    case.may_be_screened = false;
    let mut may_loop = failing_input::is_small(&case) && !case.is_hard;
    let mut parts = finding.growth.as_ref().map_or(Vec::new(), |growth| of_growth(outcome, growth));
    if let Some(pypy) = outcome.entrant.for_pypy(outcome.options, task) {
        if let Ok(Build::Ready(mut program)) = pypy.build(outcome.options, outcome.scratch) {
            let judgement = judge::run_cases(slice::from_ref(&case), &mut program, &mut |_| {})?;
            may_loop &= judgement.finding.is_some();
            parts.push(match judgement.finding.map(|finding| finding.verdict) {
                None => of_a_pass_under_pypy(task, &case, judgement.cpu_time),
                Some(Verdict::TimeLimit) => "PyPy is too slow for this input as well.".to_owned(),
                Some(verdict) => format!("PyPy fails on this input too: {verdict}."),
            });
        } else {
            // It is not installed, or does not compile the source.
            parts.push(
                "Accepted Python solutions often need PyPy. Try it with `--lang pypy`.".into(),
            );
        }
    }
    if may_loop && let Some(time) = judge::solution_time(task, &case.input)? {
        parts.insert(0, of_a_small_input(time));
    }
    Ok(parts)
}

/// The check stopped at this input, so nothing is known of the larger ones that come after it.
fn of_a_pass_under_pypy(task: &Task, case: &Case, time: Duration) -> String {
    /// An input is far below full size if the largest has this many times its cells.
    const FAR_BELOW: usize = 10;
    let largest = task.format().largest();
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
