//! `gridlab check`

mod comparison;
mod entrant;
mod json;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use grid_task::{Case, Task};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Build, Judgement, Run, Stage, Verdict};

use crate::cases::CaseOptions;
use crate::input::Input;
use crate::scratch::Scratch;
use crate::subject::{Needs, ProblemArg};
use crate::{Status, files, terminal};
use entrant::Entrant;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// Source files in C, C++, Rust, Java, Python or JavaScript
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Any other program with its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run only this grid, without shrinking it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "cases"])]
    input: Option<PathBuf>,
    #[command(flatten)]
    cases: CaseOptions,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2 or 0.5")
}

/// What became of one program.
struct Outcome {
    entrant: Entrant,
    report: Judgement,
    /// The compiler's run, if it rejected the source.
    rejection: Option<Run>,
    /// Where the failing input is.
    saved: Option<PathBuf>,
}

impl Outcome {
    fn verdict(&self) -> Verdict {
        let passed =
            if self.rejection.is_some() { Verdict::CompileError } else { Verdict::Accepted };
        self.report.finding.as_ref().map_or(passed, |failure| failure.verdict)
    }
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = &options.of.problem.open(Needs::Answers, scratch)?;
    let cases = cases(options, task)?;
    let entrants = Entrant::all(options, task, &cases)?;

    let table = text::Table::new(&entrants);
    let (mut outcomes, mut status) = (Vec::new(), Status::Done);
    for entrant in entrants {
        let name = entrant.shown_name();
        match judge(options, task, entrant, &cases, scratch.path()?).context(name) {
            Ok(outcome) => {
                if outcome.verdict() != Verdict::Accepted {
                    status = status.max(Status::Failed);
                }
                if options.json {
                    terminal::print_json(&json::Record::of(&outcome))?;
                } else {
                    terminal::print(&table.row(&outcome, outcomes.is_empty()))?;
                }
                outcomes.push(outcome);
            }
            Err(error) => {
                terminal::report(&error);
                status = Status::Refused;
            }
        }
    }
    for outcome in
        outcomes.iter().filter(|outcome| !options.json && outcome.verdict() != Verdict::Accepted)
    {
        terminal::print(&format!("\n{}", text::details(options, task, outcome, &cases)?))?;
    }
    Ok(status)
}

fn cases(options: &Options, task: &Task) -> Result<Vec<Case>> {
    let Some(path) = &options.input else { return options.cases.cases(task) };
    let mut input = Input::open(path)?;
    let name = input.name.clone();
    let case = input.read(|reader| task.read_case(&name, reader))?;
    if task.format.validate(&case.input).is_err() {
        terminal::warn(&format!(
            "{name}: the judge would never give this grid; `gridlab validate` says why"
        ));
    }
    Ok(vec![case])
}

fn judge(
    options: &Options,
    task: &Task,
    entrant: Entrant,
    cases: &[Case],
    scratch: &Path,
) -> Result<Outcome> {
    // The bar hides itself when stderr is not a terminal.
    let bar = ProgressBar::new(cases.len() as u64)
        .with_style(
            ProgressStyle::with_template("{prefix} [{bar:20}] {pos}/{len} {wide_msg}")?
                .progress_chars("=> "),
        )
        .with_prefix(entrant.shown_name())
        .with_message("building")
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    let mut program = match entrant.build(scratch)? {
        Build::Ready(program) => program,
        Build::Rejected(run) => {
            return Ok(Outcome {
                entrant,
                report: Judgement::default(),
                rejection: Some(run),
                saved: None,
            });
        }
    };
    let progress = &mut |stage: Stage<'_>| match stage {
        Stage::Running(done, case) => {
            bar.set_position(done as u64);
            bar.set_message(text::label(case));
        }
        Stage::Shrinking(case) => bar.set_message(format!("shrinking: {}", text::extent(case))),
        _ => bar.set_message("comparing with known mistakes"),
    };
    let report = match options.input {
        Some(_) => judge::run_cases(cases, &mut program, progress)?,
        None => judge::examine(task, cases, &mut program, progress)?,
    };
    drop(bar);
    let saved = report.finding.as_ref().and_then(|failure| {
        let kept = options.input.clone().map_or_else(|| save(&task.name, &failure.case.input), Ok);
        // The verdict is worth having even in a folder that cannot be written to.
        kept.inspect_err(|error| terminal::warn(&format!("{error:#}"))).ok()
    });
    Ok(Outcome { entrant, report, rejection: None, saved })
}

/// Saves in the current folder, under the first name that is free or already holds this input.
fn save(problem: &str, input: &[u8]) -> Result<PathBuf> {
    let mut names =
        (1..u32::MAX).map(|number| PathBuf::from(format!("{problem}-fail-{number}.in")));
    let path = names.find(|path| !files::is_taken(path, input)).context("no name is free")?;
    files::create(&path, input).map(|()| path)
}
