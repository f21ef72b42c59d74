//! `gridlab list`

use anyhow::Result;
use catalogue::COURSE;
use console::{Alignment, measure_text_width, pad_str};
use grid_core::printable;
use grid_task::Task;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::Status;
use crate::output::terminal::{self, BOLD, styled};
use crate::problems::{self, BuiltIn};

#[derive(clap::Args)]
pub struct Options {
    /// List every problem by number, with its limits
    #[arg(long)]
    all: bool,
    /// Print a JSON array with an object for each crate, or with --all for each problem
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let mut tasks: Vec<Task> = problems::crates().map(BuiltIn::task).try_collect()?;
    if options.all || !options.json {
        let catalogue: Vec<Task> = problems::catalogue().map(BuiltIn::task).try_collect()?;
        tasks.extend(catalogue.into_iter().sorted_by_key(|task| task.file.number));
    }
    if options.json {
        terminal::print_json(&tasks.iter().map(entry).collect_vec())?;
    } else if options.all {
        terminal::print(&with_limits(&tasks))?;
    } else {
        terminal::print(&course(&tasks))?;
    }
    Ok(Status::Done)
}

/// The chapters of the course, and then any crates that were added to the workspace.
fn course(tasks: &[Task]) -> String {
    let title_width = tasks.iter().map(|task| measure_text_width(&title(task))).fold(0, usize::max);
    let line = |task: &Task, method: &str| {
        let title = title(task);
        let title = pad_str(&title, title_width, Alignment::Left, None);
        format!("{}  {title}  {method}", number_and_name(task, tasks)).trim_end().to_owned()
    };
    // A crate replaces the catalogue's problem of the same name.
    let mut unlisted = tasks.iter().unique_by(|task| &task.name).collect_vec();
    let mut lines = Vec::new();
    for chapter in COURSE {
        lines.push(styled(BOLD, chapter.title));
        for &(name, method) in chapter.problems {
            let found = unlisted.extract_if(.., |task| task.name == name);
            lines.extend(found.map(|task| line(task, method)));
        }
        lines.push(String::new());
    }
    if !unlisted.is_empty() {
        lines.push(styled(BOLD, "Your crates"));
        lines.extend(unlisted.iter().map(|task| line(task, "")));
        lines.push(String::new());
    }
    lines.push("To read a problem: gridlab show NUMBER".to_owned());
    lines.join("\n")
}

fn with_limits(tasks: &[Task]) -> String {
    let line = |task: &Task| {
        let limits = format!("{} s  {:>4} MB", task.file.time.as_secs_f64(), task.file.memory_mb);
        format!("{}  {limits}  {}", number_and_name(task, tasks), title(task))
    };
    tasks.iter().map(line).join("\n")
}

/// Two columns that are wide enough for `all` the tasks.
fn number_and_name(task: &Task, all: &[Task]) -> String {
    let width = all.iter().map(|task| task.name.len()).fold(0, usize::max);
    let number = task.file.number.map(|number| number.to_string()).unwrap_or_default();
    format!("{number:>5}  {:width$}", task.name)
}

fn title(task: &Task) -> String {
    printable(task.file.title.as_deref().unwrap_or_default().as_bytes())
}

fn entry(task: &Task) -> Value {
    let shapes = task.shapes();
    let names = |wide| {
        shapes.iter().filter(|shape| shape.wide == wide).map(|shape| shape.name).collect_vec()
    };
    let (smallest, largest) = (task.format().smallest(), task.format().largest());
    json!({
        "name": task.name,
        "number": task.file.number,
        "title": task.file.title,
        "question": task.file.question,
        "min_side": smallest.rows().min(smallest.cols()),
        "max_side": largest.rows().max(largest.cols()),
        "time_limit_ms": task.file.time.as_millis(),
        "memory_limit_mb": task.file.memory_mb,
        "samples": task.written_samples().iter().map(|sample| &sample.name).collect_vec(),
        "shapes": names(false),
        "wide_shapes": names(true),
    })
}
