//! `gridlab check`

mod comparison;
mod entrant;
mod failing_input;
mod json;
mod lineup;
mod outcome;
mod path_clues;
mod replay;
mod report;
mod sources;
mod table;
mod too_slow;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use grid_task::{Case, Task};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use judge::{ExtraCases, Language, Verdict};

use crate::Status;
use crate::input::NamedInput;
use crate::output::terminal;
use crate::problems::ProblemArg;
use crate::problems::cases::CaseOptions;
use crate::scratch::Scratch;
use entrant::Entrant;
use lineup::Group;
use outcome::{Outcome, judge};
use table::Table;

#[derive(clap::Args)]
#[command(override_usage = "gridlab check [OPTIONS] [PROBLEM] <SOURCE>...\n       \
    gridlab check [OPTIONS] <PROBLEM> -- <COMMAND>...")]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// Source files in C, C++, Rust, Java, Kotlin, Python, JavaScript or Go, or folders of them.
    /// Leave out PROBLEM to take it from the number in each path
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Any other program with its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The language, such as c++17 or pypy, if not the one that the file's extension suggests. A
    /// command gets this language's extra time and memory
    #[arg(long, value_name = "NAME", value_parser = language)]
    lang: Option<Language>,
    /// Run only this grid, without shrinking it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "cases", "skip_trivial", "skip_hard"])]
    input: Option<PathBuf>,
    /// Also put each input in this file in the run's folder, for programs that open it
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    copy_input_to: Option<PathBuf>,
    #[command(flatten)]
    cases: CaseOptions,
    /// Run all 1500 small random inputs, however long that takes
    #[arg(long, conflicts_with_all = ["cases", "input"])]
    all_cases: bool,
    /// In place of the problem's limit and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// In place of the problem's limit and the language's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(8..))]
    memory_limit: Option<u32>,
    /// Print a JSON object for each program, on a line of its own
    #[arg(long)]
    json: bool,
}

impl Options {
    /// The files and folders of programs. The first argument is one, if it is no problem.
    fn source_paths(&self) -> impl Iterator<Item = &Path> {
        self.of.problem.as_source().into_iter().chain(self.sources.iter().map(PathBuf::as_path))
    }

    /// Whether a folder is checked with no problem named, so that it may hold many problems.
    fn is_repository(&self) -> bool {
        self.of.problem.as_source().is_some() && self.source_paths().any(Path::is_dir)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2 or 0.5")
}

fn language(name: &str) -> Result<Language, String> {
    Language::named(name)
        .ok_or_else(|| format!("expected {}", Language::all().map(Language::name).join(", ")))
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let groups = lineup::groups(options, scratch)?;
    let table = Table::new(&groups, options.of.problem.as_source().is_some());
    let count: usize = groups.iter().map(|group| group.entrants.len()).sum();
    // An outcome holds its failing input and output, which can be large. So only its text is kept.
    let mut verdicts = Vec::new();
    let mut notes = Vec::new();
    let mut reports = Vec::new();
    let mut started = 0;
    for group in &groups {
        let task = &group.task;
        let cases = cases(options, task)?;
        let mut extras = options.cases.extra_cases(task, &cases);
        if options.all_cases {
            extras = extras.map(ExtraCases::without_time_limit);
        }
        for entrant in &group.entrants {
            started += 1;
            let bar = progress_bar(entrant, started, count)?;
            let judged =
                judge(options, group, entrant.clone(), &cases, extras.as_mut(), bar, scratch);
            let Ok(outcome) = judged.context(entrant.shown_name()).inspect_err(terminal::report)
            else {
                continue;
            };
            if options.json {
                terminal::print_json(&json::Record::of(&outcome))?;
            } else {
                terminal::print(&table.row(&outcome, verdicts.is_empty()))?;
                let name = entrant.shown_name();
                notes.extend(outcome.remarks().iter().map(|note| format!("{name}: note: {note}")));
                if outcome.verdict() != Verdict::Accepted {
                    reports.push(report::details(options, scratch, &outcome)?);
                }
            }
            verdicts.push(outcome.verdict());
        }
    }
    let has_counts = !options.json && (count > 1 || options.source_paths().any(Path::is_dir));
    let counts = has_counts.then(|| table::counts(&verdicts, count));
    for text in [notes.join("\n")].into_iter().chain(reports).chain(counts) {
        if !text.is_empty() {
            terminal::print(&format!("\n{text}"))?;
        }
    }
    Ok(if verdicts.len() < count {
        Status::Refused
    } else if verdicts.iter().all(|&verdict| verdict == Verdict::Accepted) {
        Status::Done
    } else {
        Status::Failed
    })
}

/// The bar for program `nth` of `count`. It hides itself when stderr is not a terminal.
fn progress_bar(entrant: &Entrant, nth: usize, count: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{prefix} [{bar:20}] {pos}/{len} {wide_msg}")?;
    let place = if count > 1 { format!("({nth} of {count}) ") } else { String::new() };
    Ok(ProgressBar::no_length()
        .with_style(style.progress_chars("=> "))
        .with_prefix(place + &entrant.shown_name())
        .with_finish(ProgressFinish::AndClear))
}

fn cases(options: &Options, task: &Task) -> Result<Vec<Case>> {
    let Some(path) = &options.input else { return options.cases.cases(task) };
    let mut input = NamedInput::open(path)?;
    let name = input.name.clone();
    let case = input.read(|reader| task.read_case(&name, reader))?;
    if case.answer.is_empty() {
        // An empty answer may be right. This call fails if the solution never prints anything.
        options.cases.cases(task)?;
    }
    if task.format.validate(&case.input).is_err() {
        terminal::warn(&format!(
            "{name}: the online judge would never give this grid; `gridlab validate` says why"
        ));
    }
    Ok(vec![case])
}
