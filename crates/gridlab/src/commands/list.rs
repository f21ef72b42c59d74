//! `gridlab list`

use anyhow::Result;
use grid_core::printable;
use grid_task::{InputShape, Task};
use itertools::Itertools;
use serde::Serialize;

use crate::Status;
use crate::output::terminal::{self, BOLD, styled};
use crate::problems::{self, BuiltIn};

#[derive(clap::Args)]
pub struct Options {
    /// List the catalogue of well-known problems too, a line each
    #[arg(long)]
    all: bool,
    /// Print a JSON array with an object for each problem
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let mut tasks: Vec<Task> = problems::crates().map(BuiltIn::task).try_collect()?;
    if options.all {
        let catalogue: Vec<Task> = problems::catalogue().map(BuiltIn::task).try_collect()?;
        tasks.extend(catalogue.into_iter().sorted_by_key(|task| task.number));
    }
    if options.json {
        terminal::print_json(&tasks.iter().map(Entry::of).collect_vec())?;
    } else if options.all {
        terminal::print(&lines(&tasks))?;
    } else {
        terminal::print(&format!(
            "{}\n\n{} well-known problems are built in too: `gridlab list --all`",
            tasks.iter().map(describe).join("\n\n"),
            problems::catalogue().count()
        ))?;
    }
    Ok(Status::Done)
}

fn lines(tasks: &[Task]) -> String {
    let width = tasks.iter().map(|task| task.name.len()).fold(0, usize::max);
    let line = |task: &Task| {
        format!(
            "{:>5}  {:width$}  {} s  {:>4} MB  {}",
            task.number.map(|number| number.to_string()).unwrap_or_default(),
            task.name,
            task.time.as_secs_f64(),
            task.memory_mb,
            printable(task.title.as_deref().unwrap_or_default().as_bytes())
        )
    };
    tasks.iter().map(line).join("\n")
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
            question: &task.question,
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

fn shapes(task: &Task, wide: bool) -> impl Iterator<Item = InputShape> {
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
