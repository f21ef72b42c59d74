//! `cargo xtask bench`: runs the criterion benches and sums them up in one Markdown table.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;
use xshell::cmd;

use crate::table::Align::{self, Left, Right};
use crate::table::aligned;
use crate::{Outcome, Workspace, print};

const COLUMNS: [(&str, Align); 7] = [
    ("problem", Left),
    ("shape", Left),
    ("ns a cell", Right),
    ("of it parse", Right),
    ("baseline", Right),
    ("ratio", Right),
    ("process ratio", Right),
];

/// Arguments after `--` go to criterion.
pub fn run(workspace: &Workspace, arguments: &[&str]) -> Result<Outcome> {
    let mut halves = arguments.splitn(2, |&word| word == "--");
    let (wanted, filter) = (halves.next().unwrap_or(&[]), halves.next().unwrap_or(&[]));
    let mut rows = Vec::new();
    for problem in workspace.problems(wanted)? {
        // A folder of its own, so that no figure of an earlier run can get into the table.
        let results = tempfile::tempdir()?;
        let bench = cmd!(workspace.shell, "cargo bench --package {problem} -- {filter...}");
        let mut bench = Command::from(bench.env("CRITERION_HOME", results.path()));
        if !bench.stdout(io::stderr()).status()?.success() {
            return Ok(Outcome::Failed);
        }
        rows.extend(summarise(results.path())?);
    }
    anyhow::ensure!(!rows.is_empty(), "no bench ran; does the filter match a shape?");
    print(&markdown(&rows))?;
    Ok(Outcome::Passed)
}

/// One row for each group that criterion wrote to `results`.
fn summarise(results: &Path) -> Result<Vec<[String; 7]>> {
    let folders = |path: &Path| -> io::Result<Vec<_>> {
        fs::read_dir(path)?.map_ok(|entry| entry.path()).filter_ok(|path| path.is_dir()).collect()
    };
    let mut rows = Vec::new();
    for group in folders(results)?.into_iter().sorted() {
        let (mut name, mut times) = (String::new(), HashMap::new());
        for bench in folders(&group)? {
            let read = |file: &str| -> Result<Value> {
                Ok(serde_json::from_slice(&fs::read(bench.join("new").join(file))?)?)
            };
            let (about, samples) = (read("benchmark.json")?, read("sample.json")?);
            let text = |key: &str| about[key].as_str().map(str::to_owned).context("a bench's name");
            let cells = about["throughput"]["Elements"].as_f64().context("a bench's cells")?;
            let column =
                |key: &str| samples[key].as_array().into_iter().flatten().filter_map(Value::as_f64);
            // Other work on the machine only ever adds time, so the fastest sample is the truest.
            let each = column("times").zip(column("iters")).map(|(time, runs)| time / runs);
            let time = each.reduce(f64::min).context("a bench's time")?;
            name = text("group_id")?;
            times.insert(text("function_id")?, time / cells);
        }
        rows.push(row(&name, |bench| times.get(bench).copied()));
    }
    Ok(rows)
}

fn row(group: &str, time: impl Fn(&str) -> Option<f64>) -> [String; 7] {
    let (problem, shape) = group.split_once('/').unwrap_or((group, ""));
    let ours = time("parse").zip(time("solve")).map(|(parse, solve)| parse + solve);
    let nanoseconds = |time: Option<f64>| time.map_or("-".to_owned(), |time| format!("{time:.2}"));
    let ratio = |theirs: Option<f64>, ours: Option<f64>| {
        theirs.zip(ours).map_or("-".to_owned(), |(theirs, ours)| format!("{:.1}x", theirs / ours))
    };
    [
        problem.to_owned(),
        shape.to_owned(),
        nanoseconds(ours),
        nanoseconds(time("parse")),
        nanoseconds(time("baseline")),
        ratio(time("baseline"), ours),
        ratio(time("baseline-process"), time("process")),
    ]
}

fn markdown(rows: &[[String; 7]]) -> String {
    let mut table = aligned(COLUMNS, rows);
    let rule = table[0].iter().zip(COLUMNS).map(|(title, (_, align))| match align {
        Left => "-".repeat(title.len()),
        Right => "-".repeat(title.len() - 1) + ":",
    });
    table.insert(1, rule.collect());
    table.iter().map(|row| format!("| {} |", row.join(" | "))).join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_ratio_counts_parse_and_solve_and_needs_both_sides() {
        let times = [("parse", 0.5), ("solve", 1.5), ("baseline", 9.0), ("process", 3.0)];
        let row = super::row("demo/flat", |name| Some(times.iter().find(|time| time.0 == name)?.1));
        assert_eq!(row, ["demo", "flat", "2.00", "0.50", "9.00", "4.5x", "-"]);
    }
}
