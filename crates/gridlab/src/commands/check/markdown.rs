//! The summary that `--markdown` prints. Whatever comes from a user stands in code marks.

use itertools::Itertools;

use super::Outcome;

pub const HEADING: &str = "\
| Problem | Program | Verdict | Cases | CPU | Memory |
| --- | --- | --- | ---: | ---: | ---: |";

pub fn row(outcome: &Outcome<'_>) -> String {
    let task = &outcome.group.task;
    let problem = task.file.number.map_or_else(|| task.name.clone(), |number| number.to_string());
    // A table is cut into cells before its code marks are read.
    let [problem, name] = [grid_core::printable(problem.as_bytes()), outcome.entrant.shown_name()]
        .map(|text| {
            let marks = marks_for(&text, 1);
            format!("{marks} {} {marks}", text.replace("\\|", "\\ |").replace('|', "\\|"))
        });
    let judgement = &outcome.judgement;
    format!(
        "| {problem} | {name} | {} | {} | {} ms | {} MB |",
        outcome.verdict().code(),
        judgement.cases,
        judgement.cpu_time.as_millis(),
        judgement.memory_kib.div_ceil(1024)
    )
}

pub fn block(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    let fence = marks_for(&text, 3);
    format!("{fence}text\n{text}\n{fence}")
}

/// More backticks than `text` has in a row, so that it cannot close them.
fn marks_for(text: &str, least: usize) -> String {
    let runs = text.chars().dedup_with_count().filter(|&(_, character)| character == '`');
    "`".repeat(runs.map(|(count, _)| count + 1).fold(least, usize::max))
}
