//! The table of samples, and under it what went wrong.

use itertools::Itertools;

use super::{MAIN_SOLVER, Row, SampleVerdict, SolverRun};
use super::{brief, briefs};
use crate::advice::{WHEN_ALL_AGREE, WHEN_THEY_DISAGREE};
use crate::difference::Difference;
use crate::table::Align::{Left, Right};
use crate::table::aligned;

pub fn report(rows: &[Row]) -> String {
    let mut parts = vec![table(rows)];
    for rows in rows.chunk_by(|one, next| one.problem == next.problem) {
        parts.extend(failures_of_one_problem(rows));
    }
    let passed = rows.iter().filter(|row| row.has_passed()).count();
    let failed = rows.iter().filter(|row| row.has_failed()).count();
    parts.push(match rows.len() - passed - failed {
        0 => format!("{passed} passed, {failed} failed"),
        skipped => format!("{passed} passed, {failed} failed, {skipped} skipped"),
    });
    crate::printable(&parts.join("\n\n"))
}

pub fn verdict(row: &Row) -> String {
    match row.fault {
        Some(fault) => format!("FAILED: {fault}"),
        None if row.has_passed() => "ok".to_owned(),
        None if row.is_wrong_for_all() => "FAILED: all solvers".to_owned(),
        None if row.has_failed() => {
            format!("FAILED: {}", row.failures().map(|run| &run.solver).join(", "))
        }
        None => format!("skipped: {}", row.skipped.join(", ")),
    }
}

fn failures_of_one_problem(rows: &[Row]) -> Vec<String> {
    let failed = rows.iter().filter(|row| row.fault.is_none() && row.has_failed());
    let (shared, own): (Vec<&Row>, Vec<&Row>) = failed.partition(|row| row.is_wrong_for_all());
    let mut parts = Vec::new();
    for (problem, solver) in rows.iter().filter_map(|row| Some((&row.problem, row.unregistered?))) {
        parts.push(format!(
            "{problem}: nothing runs src/{solver}.rs. In src/lib.rs, add `mod {solver};`, and this before the last `;`:\n  \
            .with_{solver}(|input, frames| Ok({solver}::solve(input, frames)?.to_string()))"
        ));
    }
    if let Some(first) = shared.first() {
        parts.push(format!(
            "{}: all solvers give the same wrong answer for {}.\n  {WHEN_ALL_AGREE}{}",
            first.problem,
            shared.iter().map(|row| &row.sample).join(", "),
            match &first.runs[0].ruling {
                Some(SampleVerdict::Rejected(reason)) =>
                    format!("\n  For {}, {reason}", first.sample),
                _ => excerpts(first, &first.runs[0]).unwrap_or_default(),
            },
        ));
    }
    for row in &own {
        parts.extend(row.failures().map(|run| details(row, run)));
    }
    let disagree =
        |row: &&&Row| row.runs.len() > 1 && row.failures().any(|run| run.crash.is_none());
    if let Some(row) = own.iter().find(disagree) {
        parts.push(format!("{}: the solvers disagree.\n  {WHEN_THEY_DISAGREE}", row.problem));
    }
    parts
}

fn table(rows: &[Row]) -> String {
    let cells = rows.iter().map(|row| {
        let shown = row.failures().next().or(row.runs.first());
        let output = shown.map_or("", |run| &run.output);
        let [expected, got] = if row.has_failed() {
            briefs(&row.expected, output)
        } else {
            [&row.expected, output].map(brief)
        };
        let time = row.time().map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
        vec![
            ("problem", Left, row.problem.clone()),
            ("sample", Left, row.sample.clone()),
            ("expected", Right, expected),
            ("got", Right, got),
            ("time", Right, time.unwrap_or("-".to_owned())),
            ("solvers", Right, row.runs.len().to_string()),
            ("verdict", Left, verdict(row)),
        ]
    });
    let lines = aligned(&cells.collect_vec());
    lines.iter().map(|row| row.join("  ").trim_end().to_owned()).join("\n")
}

fn details(row: &Row, run: &SolverRun) -> String {
    let Row { problem, sample, .. } = row;
    let heading = format!("{problem}, {sample}: src/{}.rs", run.solver);
    if let Some(crash) = &run.crash {
        let file = format!("crates/{problem}/samples/{sample}.in");
        let file = shlex::try_quote(&file).unwrap_or_default();
        let solver = if run.solver == MAIN_SOLVER {
            String::new()
        } else {
            format!(" --solver {}", run.solver)
        };
        return format!(
            "{heading} failed: {crash}\n  To run it again: cargo run --release -p {problem} -- {file}{solver}"
        );
    }
    let steps = format!("  To see its steps: cargo xtask snapshots {problem}");
    if let Some(SampleVerdict::Rejected(reason)) = &run.ruling {
        return format!("{heading} did not pass; {reason}\n{steps}");
    }
    if let Some(excerpts) = excerpts(row, run) {
        return format!("{heading} gives another answer{excerpts}\n{steps}");
    }
    let got = if run.output.trim().is_empty() { "nothing" } else { run.output.trim() };
    format!("{heading} gives {got}, expected {}\n{steps}", row.expected.trim())
}

/// The lines of both answers around their first difference, unless the table shows them whole.
fn excerpts(row: &Row, run: &SolverRun) -> Option<String> {
    if [&row.expected, &run.output].iter().all(|answer| !brief(answer).contains('…')) {
        return None;
    }
    let difference = Difference::first(row.expected.as_bytes(), run.output.as_bytes())?;
    let clip = |text: &[u8]| brief(&String::from_utf8_lossy(text));
    Some(format!("\n{}\n  {}", difference.excerpts(clip), difference.sentence(clip)))
}

#[cfg(test)]
mod tests {
    use std::process::ExitStatus;
    use std::time::Duration;

    use super::*;

    fn report_of(expected: &str, outputs: [&str; 2]) -> String {
        let runs =
            [MAIN_SOLVER, "textbook"].into_iter().zip(outputs).map(|(solver, output)| SolverRun {
                solver: solver.into(),
                output: output.into(),
                time: Duration::ZERO,
                crash: None,
                status: Some(ExitStatus::default()),
                ruling: Some(if output == expected {
                    SampleVerdict::Right
                } else {
                    SampleVerdict::Differs
                }),
            });
        let mut row = Row::of_fault("demo", "a", "");
        (row.expected, row.runs, row.fault) = (expected.into(), runs.collect(), None);
        report(&[row])
    }

    #[test]
    fn a_long_answer_shows_the_line_that_differs_and_whose_it_is() {
        let right = "Problem 1: 20\nProblem 2: 19\nProblem 3: 36\n";
        assert_eq!(
            report_of(right, [right, &right.replace("19", "18")]),
            "\
problem  sample           expected                got    time  solvers  verdict
demo     a       … Problem 2: 19 …  … Problem 2: 18 …  0.0 ms        2  FAILED: textbook

demo, a: src/textbook.rs gives another answer
  expected   Problem 1: 20
           > Problem 2: 19
             Problem 3: 36
  got        Problem 1: 20
           > Problem 2: 18
             Problem 3: 36
  The first difference is at line 2, word 3: expected `19`, got `18`.
  To see its steps: cargo xtask snapshots demo

demo: the solvers disagree.
  The fault is in one of them, or in a part of crates/grid-core that only some of them use.

0 passed, 1 failed"
        );
    }

    #[test]
    fn a_wrong_answer_that_all_share_blames_no_solver() {
        let report = report_of("3", ["4", "4"]);
        assert!(report.contains("the parser") && report.contains(".out"), "{report}");
        assert!(!report.contains("src/solver.rs"), "{report}");
        assert!(report_of("3", ["4", "5"]).contains("src/textbook.rs gives 5"));
    }

    #[test]
    fn a_difference_far_along_a_line_or_at_the_end_is_shown() {
        let right = (100..200).join(" ");
        let report = report_of(&right, [&right.replace("180", "7"), &right]);
        assert!(report.contains("… 179 180 181") && report.contains("… 179 7 181"), "{report}");
        let report = report_of("1\n2\n", ["1\n", "1\n2\n"]);
        assert!(report.contains("line 2, word 1: expected `2`, got the end"), "{report}");
    }
}
