//! `gridlab list`

use anyhow::Result;
use grid_core::{Problem, Shape};
use itertools::Itertools;
use serde::Serialize;

use crate::terminal::{self, BOLD, styled};
use crate::{Status, problems};

#[derive(clap::Args)]
pub struct Options {
    /// Print a JSON array with an object for each problem
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let all = problems::ALL.iter().copied();
    if options.json {
        terminal::print_json(&all.map(Entry::of).collect_vec())?;
    } else {
        terminal::print(&all.map(describe).join("\n\n"))?;
    }
    Ok(Status::Done)
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    number: Option<u32>,
    title: Option<&'static str>,
    question: &'static str,
    min_side: usize,
    max_side: usize,
    time_limit_ms: u128,
    memory_limit_mb: u64,
    samples: Vec<&'static str>,
    shapes: Vec<&'static str>,
    wide_shapes: Vec<&'static str>,
}

impl Entry {
    fn of(problem: &Problem) -> Self {
        let names = |wide| shapes(problem, wide).map(|shape| shape.name).collect();
        Self {
            name: problem.name,
            number: problem.listing.map(|(number, _)| number),
            title: problem.listing.map(|(_, title)| title),
            question: problem.question,
            min_side: *problem.limits.sides.start(),
            max_side: *problem.limits.sides.end(),
            time_limit_ms: problem.limits.time.as_millis(),
            memory_limit_mb: problem.limits.memory_mb,
            samples: problem.samples.iter().map(|sample| sample.name).collect(),
            shapes: names(false),
            wide_shapes: names(true),
        }
    }
}

fn shapes(problem: &Problem, wide: bool) -> impl Iterator<Item = &'static Shape> {
    problem.shapes.iter().filter(move |shape| shape.wide == wide)
}

fn describe(problem: &Problem) -> String {
    let listing =
        problem.listing.map_or(String::new(), |(number, title)| format!(" ({number}, {title})"));
    let limits = &problem.limits;
    let allowed = format!(
        "{} to {} a side, {} s, {} MB{}",
        limits.sides.start(),
        limits.sides.end(),
        limits.time.as_secs_f64(),
        limits.memory_mb,
        if limits.empty_border { ", an empty border" } else { "" }
    );
    let described = |wide| {
        shapes(problem, wide).map(|shape| format!("{:10}{}", shape.name, shape.about)).collect()
    };
    let sections: [(&str, Vec<String>); 4] = [
        ("limits", vec![allowed]),
        (
            "samples",
            problem
                .samples
                .chunks(2)
                .map(|pair| pair.iter().map(|sample| sample.name).join(", "))
                .collect(),
        ),
        ("shapes", described(false)),
        ("wide shapes", described(true)),
    ];
    let mut lines = sections.iter().flat_map(|(label, lines)| {
        lines
            .iter()
            .enumerate()
            .map(move |(nth, line)| format!("  {:13}{line}", if nth == 0 { label } else { "" }))
    });
    format!("{}{listing}: {}\n{}", styled(BOLD, problem.name), problem.question, lines.join("\n"))
}
