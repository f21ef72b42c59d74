//! The figures as Markdown tables.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::figures::{Figures, Time};
use crate::table::Align::{self, Left, Right};
use crate::table::aligned;

type Times = BTreeMap<String, Time>;

/// Two runs of the same code differ by at least this share.
const LEAST_NOISE: f64 = 0.1;

fn ours(times: &Times) -> Option<Time> {
    with_parsing(times, "solve")
}

fn with_parsing(times: &Times, solver: &str) -> Option<Time> {
    let solve = times.get(solver)?;
    let parse = times.get("parse").unwrap_or(&Time { fastest: 0.0, median: 0.0 });
    Some(Time { fastest: parse.fastest + solve.fastest, median: parse.median + solve.median })
}

fn nanoseconds(time: Option<Time>) -> String {
    time.map_or("-".to_owned(), |time| format!("{:.2}", time.fastest))
}

fn ratio(theirs: Option<Time>, ours: Option<Time>) -> String {
    let ratio = theirs.zip(ours).map(|(theirs, ours)| theirs.fastest / ours.fastest);
    ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.1}x"))
}

pub fn summary(figures: &Figures) -> String {
    let rows = figures.iter().map(|(group, times)| {
        let time = |bench: &str| times.get(bench).copied();
        [
            group.problem.clone(),
            group.shape.clone(),
            group.size.clone(),
            nanoseconds(ours(times)),
            nanoseconds(time("parse")),
            nanoseconds(with_parsing(times, "textbook")),
            nanoseconds(time("queue")),
            ratio(time("queue"), ours(times)),
            ratio(time("queue-process"), time("process")),
        ]
    });
    let columns = [
        ("problem", Left),
        ("shape", Left),
        ("size", Right),
        ("ns a cell", Right),
        ("of it parse", Right),
        ("textbook", Right),
        ("queue", Right),
        ("ratio", Right),
        ("process ratio", Right),
    ];
    markdown(columns, &rows.collect_vec())
}

pub fn comparison(before: &Figures, after: &Figures) -> String {
    let rows = after.iter().map(|(group, times)| {
        let saved = before.get(group);
        [
            group.problem.clone(),
            group.shape.clone(),
            group.size.clone(),
            nanoseconds(saved.and_then(ours)),
            nanoseconds(ours(times)),
            saved
                .and_then(|saved| change(saved, times))
                .unwrap_or("not in the baseline".to_owned()),
        ]
    });
    let columns = [
        ("problem", Left),
        ("shape", Left),
        ("size", Right),
        ("ns a cell before", Right),
        ("after", Right),
        ("change", Left),
    ];
    markdown(columns, &rows.collect_vec())
}

/// Noise shows in the spread of each run's samples, and in how the unchanged rival has moved.
fn change(before: &Times, after: &Times) -> Option<String> {
    let growth = |from: f64, to: f64| to / from - 1.0;
    let (old, new) = (ours(before)?, ours(after)?);
    let spread = growth(old.fastest, old.median) + growth(new.fastest, new.median);
    let rival = before.get("queue").zip(after.get("queue"));
    let drift = rival.map_or(0.0, |(old, new)| growth(old.fastest, new.fastest).abs());
    let noise = LEAST_NOISE.max(spread + drift);
    let change = growth(old.fastest, new.fastest);
    // As a factor, so that half the time is as large a change as twice the time.
    let word = if (new.fastest / old.fastest).ln().abs() <= noise.ln_1p() {
        "within the noise"
    } else if change < 0.0 {
        "faster"
    } else {
        "slower"
    };
    Some(format!("{:+.0}%, {word}", 100.0 * change))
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
    use crate::bench::figures::Group;

    fn times(each: &[(&str, f64)]) -> Times {
        each.iter()
            .map(|&(name, time)| (name.to_owned(), Time { fastest: time, median: time }))
            .collect()
    }

    #[test]
    fn a_ratio_counts_parse_and_solve_and_needs_both_sides() {
        let group =
            Group { problem: "demo".into(), cells: 4, size: "2x2".into(), shape: "flat".into() };
        let times = times(&[("parse", 0.5), ("solve", 1.5), ("queue", 9.0), ("process", 3.0)]);
        let table = summary(&Figures::from([(group, times)]));
        let row = table.lines().last().unwrap().split('|').map(str::trim).join(" ");
        assert_eq!(row.trim(), "demo flat 2x2 2.00 0.50 9.00 4.5x");
    }

    #[test]
    fn a_change_that_the_rival_shares_is_noise() {
        let before = times(&[("solve", 2.0), ("queue", 10.0)]);
        let after =
            |solve, queue| change(&before, &times(&[("solve", solve), ("queue", queue)])).unwrap();
        assert_eq!(after(1.0, 10.0), "-50%, faster");
        assert_eq!(after(2.5, 10.0), "+25%, slower");
        assert_eq!(after(2.1, 10.0), "+5%, within the noise");
        assert_eq!(after(2.5, 13.0), "+25%, within the noise");
    }
}
