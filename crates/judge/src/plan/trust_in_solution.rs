//! Checks a problem file's solution, which may itself be wrong, before a program is blamed.

use std::io;
use std::num::NonZeroUsize;

use grid_task::{Case, Draft, Ruling, Task, on_one_line, same_answer, show_input};

use crate::{SMALL_INPUT, clipped, parallel};

/// Runs a problem file's validator and solution on a case again.
///
/// # Errors
/// If the outcome is not the same every time, or they cannot be run.
pub fn confirm_answer(task: &Task, case: &Case) -> io::Result<()> {
    if !task.has_outside_solution() || !case.is_compared {
        return Ok(());
    }
    // A random answer can repeat by chance, so ask several times. Small inputs are cheap.
    let repeats = if case.input.len() < SMALL_INPUT { 8 } else { 3 };
    let jobs = NonZeroUsize::new(repeats).unwrap_or(NonZeroUsize::MIN);
    let other_outcome = |(): &()| {
        Ok(match task.case(Draft::new(&case.name, case.input.clone()))? {
            Ok(again) if case.has_answer(&again.answer) => None,
            Ok(again) if case.judge(&again.answer)? == Ruling::Right => None,
            Ok(again) => Some(format!("`{}`", start_of(&again.answer))),
            Err(dropped) => Some(dropped.to_string()),
        })
    };
    let outcomes = parallel::map(jobs, &vec![(); repeats], other_outcome)?;
    let Some(other) = outcomes.into_iter().flatten().next() else { return Ok(()) };
    Err(io::Error::other(format!(
        "the solution's answer varies, so no verdict can rest on it: first `{}`, then {other}\n{}",
        start_of(&case.answer),
        show_input(&case.input).trim_end()
    )))
}

/// A warning if the solution gives one answer to all the cases.
///
/// # Errors
/// If all of its answers are empty.
pub fn of_answers(task: &Task, cases: &[Case]) -> io::Result<Option<String>> {
    /// With fewer cases than this, equal answers may be chance.
    const ENOUGH: usize = 10;
    let Some(first) = cases.first().filter(|_| task.has_outside_solution()) else {
        return Ok(None);
    };
    if !cases.iter().all(|case| same_answer(&case.answer, &first.answer)) {
        return Ok(None);
    }
    if first.answer.is_empty() {
        return Err(io::Error::other(format!(
            "the solution prints nothing, for any of {} inputs",
            cases.len()
        )));
    }
    let answer = start_of(&first.answer);
    let warning = format!(
        "the solution answers `{answer}` to every input, so it may be the one that is wrong"
    );
    Ok((cases.len() >= ENOUGH).then_some(warning))
}

/// An answer's first words, safe to print.
pub fn start_of(answer: &[u8]) -> String {
    clipped(on_one_line(answer), 60)
}
