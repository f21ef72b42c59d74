//! `gridlab list`

use anyhow::Result;
use grid_core::printable;
use grid_task::{Shape, Task};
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
    let all: Vec<Task> = problems::ALL
        .iter()
        .map(|source| source.task())
        .try_collect()
        .map_err(anyhow::Error::msg)?;
    let all = all.iter();
    if options.json {
        terminal::print_json(&all.map(Entry::of).collect_vec())?;
    } else {
        terminal::print(&all.map(describe).join("\n\n"))?;
    }
    Ok(Status::Done)
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    number: Option<u32>,
    title: Option<&'a str>,
    question: &'a str,
    min_side: usize,
    max_side: usize,
    time_limit_ms: u128,
    memory_limit_mb: u64,
    samples: Vec<&'a str>,
    shapes: Vec<&'static str>,
    wide_shapes: Vec<&'static str>,
}

impl<'a> Entry<'a> {
    fn of(task: &'a Task) -> Self {
        let names = |wide| shapes(task, wide).map(|shape| shape.name).collect();
        let (smallest, largest) = (task.format.smallest(), task.format.largest());
        Self {
            name: &task.name,
            number: task.number,
            title: task.title.as_deref(),
            question: task.question,
            min_side: smallest.rows().min(smallest.cols()),
            max_side: largest.rows().max(largest.cols()),
            time_limit_ms: task.time.as_millis(),
            memory_limit_mb: task.memory_mb,
            samples: task.written_samples.iter().map(|sample| sample.name.as_str()).collect(),
            shapes: names(false),
            wide_shapes: names(true),
        }
    }
}

fn shapes(task: &Task, wide: bool) -> impl Iterator<Item = Shape> {
    task.shapes().into_iter().filter(move |shape| shape.wide == wide)
}

fn describe(task: &Task) -> String {
    let entry = Entry::of(task);
    let listing =
        entry.number.map(|number| number.to_string()).into_iter().chain(task.title.clone());
    let mut heading = styled(BOLD, entry.name);
    if let Some(listing) = listing.reduce(|number, title| format!("{number}, {title}")) {
        heading = format!("{heading} ({})", printable(listing.as_bytes()));
    }
    if !entry.question.is_empty() {
        heading = format!("{heading}: {}", entry.question);
    }
    let allowed = format!(
        "{} to {} a side, {} s, {} MB{}",
        entry.min_side,
        entry.max_side,
        task.time.as_secs_f64(),
        task.memory_mb,
        if task.format.has_empty_border() { ", an empty border" } else { "" }
    );
    let width = task.shapes().iter().map(|shape| shape.name.len() + 2).fold(10, usize::max);
    let described = |wide| {
        shapes(task, wide).map(|shape| format!("{:width$}{}", shape.name, shape.about)).collect()
    };
    let sections: [(&str, Vec<String>); 4] = [
        ("limits", vec![allowed]),
        ("samples", entry.samples.chunks(2).map(|pair| pair.join(", ")).collect()),
        ("shapes", described(false)),
        ("wide shapes", described(true)),
    ];
    let mut lines = sections.iter().flat_map(|(label, lines)| {
        lines
            .iter()
            .enumerate()
            .map(move |(nth, line)| format!("  {:13}{line}", if nth == 0 { label } else { "" }))
    });
    format!("{heading}\n{}", lines.join("\n"))
}
