//! The figures as Markdown tables.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::figures::{Figures, Group, Time};
use crate::table::Align::{self, Left, Right};
use crate::table::aligned;

type Times = BTreeMap<String, Time>;

/// Changes below this share count as noise. The threshold rises when the timings vary.
const LEAST_NOISE: f64 = 0.1;
/// If code that nobody edits has got this much slower or faster, two runs cannot be compared.
const MOST_DRIFT: f64 = 0.4;
/// The benches that nobody edits. Each group has one of them.
const UNCHANGED: [&str; 2] = ["queue", "yardstick"];
const NOT_JUDGED: &str = "not judged: the machine changed";

/// The benches that a comparison shows, and what it calls them.
const COMPARED: [(&str, &str); 4] =
    [("parse", "parse"), ("solve", "solver"), ("textbook", "textbook"), ("queue", "queue")];

fn ours(times: &Times) -> Option<Time> {
    with_parsing(times, "solve")
}

fn with_parsing(times: &Times, solver: &str) -> Option<Time> {
    let solve = times.get(solver)?;
    let parse = times.get("parse").unwrap_or(&Time { fastest: 0.0, median: 0.0 });
    Some(Time { fastest: parse.fastest + solve.fastest, median: parse.median + solve.median })
}

fn per_cell(time: Option<Time>, group: &Group) -> String {
    time.map_or("-".to_owned(), |time| format!("{:.2}", time.fastest / f64::from(group.cells)))
}

fn per_run(time: Option<Time>) -> String {
    match time.map(|time| time.fastest) {
        None => "-".to_owned(),
        Some(nanoseconds @ ..1e6) => format!("{:.1} µs", nanoseconds / 1e3),
        Some(nanoseconds) => format!("{:.1} ms", nanoseconds / 1e6),
    }
}

fn ratio(theirs: Option<Time>, ours: Option<Time>) -> String {
    let ratio = theirs.zip(ours).map(|(theirs, ours)| theirs.fastest / ours.fastest);
    ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.1}x"))
}

fn first_line(group: &Group) -> String {
    group.first_line.as_ref().map_or("-".to_owned(), |line| line.replace('|', "\\|"))
}

/// `references` has, by a group's name, the reference's time and the speed-up, or why there are none.
pub fn summary(figures: &Figures, references: &HashMap<String, String>) -> String {
    let rows = figures.iter().map(|(group, times)| {
        let time = |bench: &str| times.get(bench).copied();
        let reference = references.get(&group.name()).map_or("-", String::as_str);
        let (reference, speed_up) = reference.split_once(", ").unwrap_or((reference, "-"));
        [
            group.problem.clone(),
            group.shape.clone(),
            group.size.clone(),
            first_line(group),
            per_run(ours(times)),
            per_cell(ours(times), group),
            per_cell(time("parse"), group),
            per_cell(with_parsing(times, "textbook"), group),
            per_cell(time("queue"), group),
            ratio(time("queue"), ours(times)),
            ratio(time("queue-process"), time("process")),
            reference.to_owned(),
            speed_up.to_owned(),
        ]
    });
    let columns = [
        ("problem", Left),
        ("shape", Left),
        ("size", Right),
        ("first line", Left),
        ("a run", Right),
        ("ns a cell", Right),
        ("of it parse", Right),
        ("textbook", Right),
        ("queue", Right),
        ("ratio", Right),
        ("process ratio", Right),
        ("reference", Right),
        ("speed-up", Right),
    ];
    markdown(columns, &rows.collect_vec())
}

pub fn comparison(before: &Figures, after: &Figures) -> String {
    let mut rows = Vec::new();
    for ((group, times), (bench, title)) in after.iter().cartesian_product(COMPARED) {
        let Some(&new) = times.get(bench) else { continue };
        let saved = before.get(group);
        let change = saved.and_then(|saved| change(bench, saved, times));
        rows.push([
            group.problem.clone(),
            group.shape.clone(),
            group.size.clone(),
            first_line(group),
            title.to_owned(),
            per_run(saved.and_then(|saved| saved.get(bench).copied())),
            per_run(Some(new)),
            change.unwrap_or("not in the baseline".to_owned()),
        ]);
    }
    let columns = [
        ("problem", Left),
        ("shape", Left),
        ("size", Right),
        ("first line", Left),
        ("code", Left),
        ("before", Right),
        ("after", Right),
        ("change", Left),
    ];
    let table = markdown(columns, &rows);
    if !table.contains(NOT_JUDGED) {
        return table;
    }
    format!(
        "{table}\n\nThe machine's speed has changed: code that you did not edit has moved by over {:.0}%.\n\
         Save the baseline and compare again while the machine is quiet.",
        100.0 * MOST_DRIFT
    )
}

/// Noise shows in the spread of each run's samples, and in how the unchanged code has moved.
fn change(bench: &str, before: &Times, after: &Times) -> Option<String> {
    let old = before.get(bench)?;
    let new = after.get(bench)?;
    let spread = distance(old.fastest, old.median) + distance(new.fastest, new.median);
    let unchanged = UNCHANGED.iter().find_map(|&name| before.get(name).zip(after.get(name)));
    let drift = unchanged.map_or(0.0, |(old, new)| distance(old.fastest, new.fastest));
    if drift > MOST_DRIFT {
        return Some(NOT_JUDGED.to_owned());
    }
    let word = if distance(old.fastest, new.fastest) <= LEAST_NOISE.max(spread + drift) {
        "within the noise"
    } else if new.fastest < old.fastest {
        "faster"
    } else {
        "slower"
    };
    Some(format!("{:+.0}%, {word}", 100.0 * (new.fastest / old.fastest - 1.0)))
}

/// By what share the longer time exceeds the shorter. Half the time is as far off as twice the time.
fn distance(one: f64, other: f64) -> f64 {
    one.max(other) / one.min(other) - 1.0
}

/// Leaves out the columns in which no row has a figure.
fn markdown<const N: usize>(columns: [(&str, Align); N], rows: &[[String; N]]) -> String {
    let mut table = aligned(columns, rows);
    let rule = table[0].iter().zip(columns).map(|(title, (_, align))| match align {
        Left => "-".repeat(title.len()),
        Right => "-".repeat(title.len() - 1) + ":",
    });
    table.insert(1, rule.collect());
    let used = (0..N).filter(|&column| rows.iter().any(|row| row[column] != "-")).collect_vec();
    let line = |row: &Vec<String>| used.iter().map(|&column| &row[column]).join(" | ");
    table.iter().map(|row| format!("| {} |", line(row))).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times(each: &[(&str, f64)]) -> Times {
        each.iter()
            .map(|&(name, time)| (name.to_owned(), Time { fastest: time, median: time }))
            .collect()
    }

    fn figures(each: &[(&str, f64)]) -> Figures {
        let group = Group {
            problem: "demo".into(),
            cells: 4000,
            size: "2x2000".into(),
            shape: "flat".into(),
            first_line: None,
        };
        Figures::from([(group, times(each))])
    }

    fn rows(table: &str) -> Vec<String> {
        table
            .lines()
            .skip(2)
            .map(|row| row.replace('|', " ").split_whitespace().join(" "))
            .collect()
    }

    #[test]
    fn a_ratio_counts_parse_and_solve_and_needs_both_sides() {
        let figures = figures(&[("parse", 2e3), ("solve", 6e3), ("queue", 36e3), ("process", 3.0)]);
        assert_eq!(
            rows(&summary(&figures, &HashMap::new())),
            ["demo flat 2x2000 8.0 µs 2.00 0.50 9.00 4.5x"]
        );
    }

    #[test]
    fn each_solver_has_its_own_change() {
        let before = figures(&[("solve", 2e6), ("textbook", 5e6), ("queue", 3e6)]);
        let after = figures(&[("solve", 2e6), ("textbook", 50e6), ("queue", 3e6)]);
        assert_eq!(
            rows(&comparison(&before, &after)),
            [
                "demo flat 2x2000 solver 2.0 ms 2.0 ms +0%, within the noise",
                "demo flat 2x2000 textbook 5.0 ms 50.0 ms +900%, slower",
                "demo flat 2x2000 queue 3.0 ms 3.0 ms +0%, within the noise",
            ]
        );
    }

    #[test]
    fn a_change_that_the_rival_shares_is_noise() {
        let before = times(&[("solve", 2.0), ("queue", 10.0)]);
        let after = |solve, queue| {
            change("solve", &before, &times(&[("solve", solve), ("queue", queue)])).unwrap()
        };
        assert_eq!(after(1.0, 10.0), "-50%, faster");
        assert_eq!(after(2.5, 10.0), "+25%, slower");
        assert_eq!(after(2.1, 10.0), "+5%, within the noise");
        assert_eq!(after(2.5, 13.0), "+25%, within the noise");
        assert_eq!(after(1.5, 7.5), "-25%, within the noise");
    }

    #[test]
    fn nothing_is_judged_once_the_unchanged_code_has_moved_far() {
        for unchanged in UNCHANGED {
            let before = figures(&[("solve", 10e6), (unchanged, 10e6)]);
            let table = comparison(&before, &figures(&[("solve", 4.1e6), (unchanged, 4.1e6)]));
            assert_eq!(
                rows(&table)[0],
                format!("demo flat 2x2000 solver 10.0 ms 4.1 ms {NOT_JUDGED}")
            );
            assert!(table.contains("speed has changed") && !table.contains("faster"), "{table}");
        }
    }

    #[test]
    fn a_reference_has_its_time_and_ratio_or_says_that_it_was_skipped() {
        let row = |reference: &str| {
            let references = HashMap::from([("demo/flat/2x2000".to_owned(), reference.to_owned())]);
            rows(&summary(&figures(&[("solve", 2e6)]), &references)).concat()
        };
        assert_eq!(row("9.00 ms, 4.5x"), "demo flat 2x2000 2.0 ms 500.00 9.00 ms 4.5x");
        assert_eq!(row("skipped: over 1 s"), "demo flat 2x2000 2.0 ms 500.00 skipped: over 1 s");
    }
}
