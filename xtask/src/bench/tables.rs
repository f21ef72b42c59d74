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
    time.map_or("-".to_owned(), |time| with_unit(time.fastest / f64::from(group.cells)))
}

fn per_run(time: Option<Time>) -> String {
    time.map_or("-".to_owned(), |time| with_unit(time.fastest))
}

fn with_unit(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{} ns", three_digits(nanoseconds)),
        ..1e6 => format!("{} µs", three_digits(nanoseconds / 1e3)),
        _ => format!("{} ms", three_digits(nanoseconds / 1e6)),
    }
}

/// So that a reader can work a ratio out from the figures beside it, however small they are.
fn three_digits(number: f64) -> String {
    let decimals = (0..6).take_while(|&decimals| number * 10_f64.powi(decimals) < 100.0).count();
    format!("{number:.decimals$}")
}

/// The reference's time and its ratio to `ours`. It was timed later, in turns with the solver.
fn against_reference(reported: &str, ours: Option<Time>) -> [String; 2] {
    let times = reported.split(' ').filter_map(|word| word.parse::<f64>().ok()).collect_tuple();
    let (Some((theirs, ours_then)), Some(ours)) = (times, ours) else {
        return [reported, "-"].map(String::from);
    };
    if distance(ours.fastest, ours_then) > MOST_DRIFT {
        return [with_unit(theirs), "the machine was too busy".to_owned()];
    }
    [with_unit(theirs), format!("{}x", three_digits(theirs / ours.fastest))]
}

fn ratio(theirs: Option<Time>, ours: Option<Time>) -> String {
    let ratio = theirs.zip(ours).map(|(theirs, ours)| theirs.fastest / ours.fastest);
    ratio.map_or("-".to_owned(), |ratio| format!("{}x", three_digits(ratio)))
}

fn first_line(group: &Group) -> String {
    group.first_line.as_ref().map_or("-".to_owned(), |line| line.replace('|', "\\|"))
}

/// `references` has, by a group's name, the times of the reference and the solver, or why there are none.
pub fn summary(figures: &Figures, references: &HashMap<String, String>) -> String {
    let rows = figures.iter().map(|(group, times)| {
        let time = |bench: &str| times.get(bench).copied();
        let reference = references.get(&group.name()).map_or("-", String::as_str);
        let [reference, speed_up] = against_reference(reference, ours(times));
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
            reference,
            speed_up,
        ]
    });
    let columns = [
        ("problem", Left),
        ("shape", Left),
        ("size", Right),
        ("first line", Left),
        ("a run", Right),
        ("a cell", Right),
        ("of it parse", Right),
        ("textbook, a cell", Right),
        ("queue, a cell", Right),
        ("ratio", Right),
        ("process ratio", Right),
        ("reference, a run", Right),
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
            ["demo flat 2x2000 8.00 µs 2.00 ns 0.500 ns 9.00 ns 4.50x"]
        );
    }

    #[test]
    fn each_solver_has_its_own_change() {
        let before = figures(&[("solve", 2e6), ("textbook", 5e6), ("queue", 3e6)]);
        let after = figures(&[("solve", 2e6), ("textbook", 50e6), ("queue", 3e6)]);
        assert_eq!(
            rows(&comparison(&before, &after)),
            [
                "demo flat 2x2000 solver 2.00 ms 2.00 ms +0%, within the noise",
                "demo flat 2x2000 textbook 5.00 ms 50.0 ms +900%, slower",
                "demo flat 2x2000 queue 3.00 ms 3.00 ms +0%, within the noise",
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
                format!("demo flat 2x2000 solver 10.0 ms 4.10 ms {NOT_JUDGED}")
            );
            assert!(table.contains("speed has changed") && !table.contains("faster"), "{table}");
        }
    }

    #[test]
    fn a_reference_has_its_time_and_ratio_or_says_why_not() {
        let row = |reference: &str| {
            let references = HashMap::from([("demo/flat/2x2000".to_owned(), reference.to_owned())]);
            rows(&summary(&figures(&[("solve", 2e6)]), &references)).concat()
        };
        let start = "demo flat 2x2000 2.00 ms 500 ns";
        assert_eq!(row("9000000 ns against 2100000 ns"), format!("{start} 9.00 ms 4.50x"));
        assert_eq!(row("3000 ns against 2000000 ns"), format!("{start} 3.00 µs 0.00150x"));
        let busy = format!("{start} 9.00 ms the machine was too busy");
        assert_eq!(row("9000000 ns against 200000 ns"), busy);
        assert_eq!(row("skipped: over 1 s"), format!("{start} skipped: over 1 s"));
    }
}
