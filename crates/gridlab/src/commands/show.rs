//! `gridlab show`

use anyhow::Result;
use grid_core::printable;
use grid_task::Task;
use itertools::Itertools;
use textwrap::WordSplitter;

use crate::Status;
use crate::output::quote::{indented, lines_of};
use crate::output::terminal::{self, BOLD, styled};
use crate::problems::{Needs, ProblemArg};
use crate::scratch::Scratch;

/// Longer lines of prose are hard to read, however wide the terminal is.
const WIDEST: usize = 100;

pub fn run(of: &ProblemArg, scratch: &Scratch) -> Result<Status> {
    let task = of.problem.open(Needs::Text, scratch)?;
    let mut sections = vec![heading(&task), wrapped(&task.file.question, "")];
    sections.push(section("Rules", &wrapped(&task.file.rules, "  ")));
    sections.push(section("Input", &wrapped(&task.format().description, "  ")));
    if let Some(sample) = task.samples.first() {
        let as_written = |text: &[u8]| indented(lines_of(text).lines());
        let name = printable(sample.name.as_bytes());
        sections.push(section(&format!("Sample {name}"), &as_written(&sample.input)));
        sections.extend(sample.answer.iter().map(|text| section("Its answer", &as_written(text))));
    }
    let samples = task.written_samples().iter().map(|sample| &sample.name).join(", ");
    sections.push(section("Samples, for `explain --sample`", &wrapped(&samples, "  ")));
    sections.push(section("Shapes, for `gen --shape`", &wrapped(&shapes(&task), "  ")));
    terminal::print(&sections.iter().filter(|section| !section.is_empty()).join("\n\n"))?;
    Ok(Status::Done)
}

fn heading(task: &Task) -> String {
    let name = match &task.file.title {
        Some(title) => format!("{}: {title}", task.name),
        None => task.name.clone(),
    };
    // A problem file may leave its limits out.
    let facts = [
        (!task.file.time.is_zero()).then(|| format!("{} s", task.file.time.as_secs_f64())),
        (!task.file.has_extra_time).then(|| "no extra time for any language".to_owned()),
        (task.file.memory_mb > 0).then(|| format!("{} MB", task.file.memory_mb)),
        task.file.number.map(|number| format!("https://acmicpc.net/problem/{number}")),
    ];
    let facts = wrapped(&facts.iter().flatten().join(", "), "");
    format!("{}\n{facts}", styled(BOLD, &printable(name.as_bytes()))).trim_end().to_owned()
}

/// A line for each of the problem's own shapes. The general ones tell nothing about the problem.
fn shapes(task: &Task) -> String {
    let described = task.own_shapes().into_iter().map(|shape| {
        format!("{}{}: {}", shape.name, if shape.wide { " (wide)" } else { "" }, shape.about)
    });
    described.collect_vec().join("\n")
}

/// Empty if the body is.
fn section(title: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("{}\n{body}", styled(BOLD, title)) }
}

/// Makes a text safe to print, and fits each of its lines to the terminal.
fn wrapped(text: &str, indent: &str) -> String {
    let (columns, _) = terminal::size();
    // A hyphen may be a minus, as in `rows-1`.
    let options = textwrap::Options::new(columns.min(WIDEST).saturating_sub(indent.len()))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::indent(&textwrap::fill(&lines_of(text.trim()), options), indent)
}
