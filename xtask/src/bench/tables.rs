//! The figures as Markdown tables.

use itertools::Itertools;

use super::criterion::Measured;
use super::pairs::Comparison;
use crate::table::Align::{Left, Right};
use crate::table::{Cell, aligned};

pub fn summary(inputs: &[Measured]) -> String {
    let rows = inputs.iter().map(|input| {
        let time = |id: &str| input.times.get(id).copied();
        let with_parsing = |id: &str| Some(time(id)? + time("parse").unwrap_or(0.0));
        let per_cell = |time: Option<f64>| with_unit(time.map(|time| time / input.cells));
        let ours = with_parsing("solve");
        let [reference, speed_up] = match input.reference {
            Comparison::Absent => ["-", "-"].map(String::from),
            Comparison::Slow => ["skipped: over 1 s", "-"].map(String::from),
            Comparison::Timed { first, ratio, .. } => {
                [with_unit(Some(first)), times(Some(first), Some(first * ratio))]
            }
        };
        let figures = vec![
            ("a run", Right, with_unit(ours)),
            ("a cell", Right, per_cell(ours)),
            ("of it parse", Right, per_cell(time("parse"))),
            ("textbook, a cell", Right, per_cell(with_parsing("textbook"))),
            ("queue, a cell", Right, per_cell(time("queue"))),
            ("ratio", Right, times(time("queue"), ours)),
            ("process ratio", Right, times(time("queue-process"), time("process"))),
            ("reference, a run", Right, reference),
            ("speed-up", Right, speed_up),
        ];
        [names_of(input), figures].concat()
    });
    markdown(&rows.collect_vec())
}

/// Each row is an input, the id of a bench, and how that compares with the baseline's.
pub fn comparison(rows: &[(Measured, &str, Comparison)]) -> String {
    let rows = rows.iter().map(|(input, id, comparison)| {
        let [before, after, change, noise] = match *comparison {
            Comparison::Timed { first, ratio, noise } => [
                with_unit(Some(first)),
                with_unit(Some(first * ratio)),
                change(ratio, noise),
                format!("{:.0}%", 100.0 * noise),
            ],
            _ => ["-", "-", "not in the baseline", "-"].map(String::from),
        };
        let figures = vec![
            ("code", Left, id.replace("solve", "solver")),
            ("before", Right, before),
            ("after", Right, after),
            ("change", Left, change),
            ("could see", Right, noise),
        ];
        [names_of(input), figures].concat()
    });
    markdown(&rows.collect_vec())
}

fn names_of(input: &Measured) -> Vec<Cell> {
    vec![
        ("problem", Left, input.problem.clone()),
        ("shape", Left, input.shape.clone()),
        ("size", Right, input.size.clone()),
        ("first line", Left, input.first_line.replace('|', "\\|")),
    ]
}

fn change(ratio: f64, noise: f64) -> String {
    let word = if ratio > 1.0 + noise {
        "slower"
    } else if 1.0 / ratio > 1.0 + noise {
        "faster"
    } else {
        "within the noise"
    };
    format!("{:+.0}%, {word}", 100.0 * (ratio - 1.0))
}

fn with_unit(nanoseconds: Option<f64>) -> String {
    match nanoseconds {
        None => "-".to_owned(),
        Some(time @ ..1e3) => format!("{} ns", three_digits(time)),
        Some(time @ ..1e6) => format!("{} µs", three_digits(time / 1e3)),
        Some(time) => format!("{} ms", three_digits(time / 1e6)),
    }
}

fn times(theirs: Option<f64>, ours: Option<f64>) -> String {
    theirs.zip(ours).map_or("-".to_owned(), |(theirs, ours)| three_digits(theirs / ours) + "x")
}

/// So that a reader can work a ratio out from the figures beside it, however small they are.
fn three_digits(number: f64) -> String {
    let decimals = (0..6).take_while(|&decimals| number * 10_f64.powi(decimals) < 100.0).count();
    format!("{number:.decimals$}")
}

/// Leaves out the columns in which no row has a figure.
fn markdown(rows: &[Vec<Cell>]) -> String {
    let mut table = aligned(rows);
    let columns = table[0].iter().zip(rows.iter().flatten());
    let rule = columns.map(|(title, (_, align, _))| match align {
        Left => "-".repeat(title.len()),
        Right => "-".repeat(title.len() - 1) + ":",
    });
    table.insert(1, rule.collect());
    let used =
        (0..table[0].len()).filter(|&at| rows.iter().any(|row| row[at].2 != "-")).collect_vec();
    let line = |row: &Vec<String>| used.iter().map(|&column| &row[column]).join(" | ");
    table.iter().map(|row| format!("| {} |", line(row))).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(times: &[(&str, f64)], reference: Comparison) -> String {
        let times = times.iter().map(|&(id, time)| (id.to_owned(), time)).collect();
        let input = Measured { cells: 4000.0, times, reference, ..Measured::default() };
        let table = summary(&[input]);
        table.lines().nth(2).unwrap().replace('|', " ").split_whitespace().join(" ")
    }

    #[test]
    fn a_ratio_counts_parse_and_solve_and_needs_both_sides() {
        let times = [("parse", 2e3), ("solve", 6e3), ("queue", 36e3), ("process", 3.0)];
        assert_eq!(row(&times, Comparison::Absent), "8.00 µs 2.00 ns 0.500 ns 9.00 ns 4.50x");
    }

    #[test]
    fn a_change_is_named_only_beyond_the_noise() {
        assert_eq!(change(0.5, 0.05), "-50%, faster");
        assert_eq!(change(1.1, 0.05), "+10%, slower");
        assert_eq!(change(1.04, 0.05), "+4%, within the noise");
        assert_eq!(change(0.9, 0.2), "-10%, within the noise");
    }

    #[test]
    fn a_reference_has_its_time_and_ratio_or_says_why_not() {
        let timed = Comparison::Timed { first: 9e6, ratio: 2.0 / 9.0, noise: 0.05 };
        assert_eq!(row(&[("solve", 2e6)], timed), "2.00 ms 500 ns 9.00 ms 4.50x");
        assert_eq!(row(&[("solve", 2e6)], Comparison::Slow), "2.00 ms 500 ns skipped: over 1 s");
    }
}
