//! What to say about a time-out.

use std::time::Duration;

use judge::{Finding, Growth, Language};

use super::Outcome;
use crate::quote::indented;

pub fn explain(outcome: &Outcome, finding: &Finding, is_small: bool) -> Vec<String> {
    let mut parts = Vec::new();
    if finding.run.was_idle {
        parts.push(format!(
            "It was idle: it used {} of CPU time in {}. It waits for something, such as more\n\
            input, a key, a lock or a sleep.",
            seconds(finding.run.cpu_time),
            seconds(finding.run.time)
        ));
    } else if is_small && !finding.case.is_hard {
        parts.push("On an input this small, look for a loop that never ends, or a search that visits cells\n\
            again and again, such as a BFS that marks a cell only when it leaves the queue.".to_owned());
    }
    let Some(growth) = &finding.growth else { return parts };
    if growth.was_right {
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
            "CPU time on parts of {}, less {} of start-up:\n{}",
            growth
                .other_case
                .as_ref()
                .map_or("this input".to_owned(), |name| format!("another large input, `{name}`")),
            seconds(growth.start_up),
            indented(lines)
        ));
    }
    parts.push(conclusion(outcome, growth));
    parts
}

fn conclusion(outcome: &Outcome, growth: &Growth) -> String {
    let Some((power, estimate)) = growth.power.zip(growth.estimate) else {
        return "The smaller inputs are too quick or their times too noisy to tell how the time grows.".to_owned();
    };
    let trend = format!(
        "The time grows as cells^{power:.1}, which makes about {} for the whole input.",
        seconds(estimate)
    );
    let advice = if growth.is_too_fast() {
        "The method grows too fast, so tuning will not save it. Look for work that is done again\n\
        and again, such as a scan of the whole grid in every step, or taking from the front of a list."
    } else if !growth.is_linear && estimate < outcome.entrant.budget.time {
        "That would be within the limit, so these times do not explain the time-out. Either the\n\
        growth gets steeper, or something happens only on the whole input."
    } else if !growth.is_linear {
        "These times do not tell whether the method is only slow, or grows too fast on some inputs."
    } else if outcome.entrant.language == Some(Language::Python) {
        "It was linear on every large input, and is only slow. Try it as PyPy, with `--lang pypy`."
    } else {
        "It was linear on every large input, and is only slow. Read the input in bulk, and do less\n\
        for each cell."
    };
    format!("{trend}\n{advice}")
}

fn seconds(time: Duration) -> String {
    match time.as_secs() {
        0 => format!("{} ms", time.as_millis()),
        1..10 => format!("{:.1} s", time.as_secs_f64()),
        whole => format!("{whole} s"),
    }
}
