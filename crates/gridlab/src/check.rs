//! `gridlab check`

mod entrant;
mod json;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::{Build, Case, Plan, Progress, Report, Run, Verdict};

use crate::input::Input;
use crate::names::ProblemArg;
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

#[derive(clap::Args)]
pub struct CaseOptions {
    /// Varies the random cases
    #[arg(long, value_name = "N", default_value_t = Plan::default().seed)]
    seed: u64,
    /// How many small random grids to add to the samples, edge cases and full-size grids
    #[arg(long, value_name = "N", default_value_t = Plan::default().small_cases, value_parser = count)]
    cases: usize,
}

impl CaseOptions {
    pub fn plan(&self) -> Plan {
        let mut plan = Plan::default();
        (plan.seed, plan.small_cases) = (self.seed, self.cases);
        plan
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2 or 0.5")
}

fn count(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count <= 100_000).ok_or("expected 0 to 100000")
}

/// What became of one program.
struct Outcome {
    entrant: Entrant,
    report: Report,
    /// The compiler's run, if it rejected the source.
    rejection: Option<Run>,
    /// Where the failing input is.
    saved: Option<PathBuf>,
}

impl Outcome {
    fn verdict(&self) -> Verdict {
        let passed =
            if self.rejection.is_some() { Verdict::CompileError } else { Verdict::Accepted };
        self.report.failure.as_ref().map_or(passed, |failure| failure.verdict)
    }
}

pub fn run(options: &Options) -> Result<Status> {
    let entrants = Entrant::all(options)?;
    let cases = cases(options)?;
    let scratch = tempfile::Builder::new()
        .prefix("gridlab-")
        .tempdir()
        .context("cannot make a temporary folder")?;
    let doomed = scratch.path().to_owned();
    // The running program is ended by its warden, as soon as this process is gone.
    ctrlc::set_handler(move || {
        // The main thread runs on meanwhile: it must not report what it now finds missing,
        // and it may write one more input just as the folder is being emptied.
        let _silence = (std::io::stdout().lock(), std::io::stderr().lock());
        let _ = (0..10).find(|_| std::fs::remove_dir_all(&doomed).is_ok());
        std::process::exit(Status::Interrupted as i32);
    })?;

    let table = text::Table::new(&entrants);
    let (mut outcomes, mut status) = (Vec::new(), Status::Done);
    for entrant in entrants {
        let name = entrant.shown_name();
        match judge(options, entrant, &cases, scratch.path()).context(name) {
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
        terminal::print(&format!("\n{}", text::details(options, outcome, &cases)?))?;
    }
    Ok(status)
}

fn cases(options: &Options) -> Result<Vec<Case>> {
    let problem = options.of.problem;
    let Some(path) = &options.input else { return Ok(options.cases.plan().cases(problem)) };
    let mut input = Input::open(path)?;
    let cells = input.parse(problem)?.cells();
    if !problem.limits.allows(&cells) {
        terminal::warn(&format!(
            "{}: the judge would never give this grid; `gridlab validate` says why",
            input.name
        ));
    }
    Ok(vec![Case::new(problem, input.name, cells)])
}

fn judge(options: &Options, entrant: Entrant, cases: &[Case], scratch: &Path) -> Result<Outcome> {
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
                report: Report::default(),
                rejection: Some(run),
                saved: None,
            });
        }
    };
    let progress = &mut |progress: Progress<'_>| match progress {
        Progress::Running(done, case) => {
            bar.set_position(done as u64);
            bar.set_message(format!("{}, {}", case.name, case.cells.size()));
        }
        Progress::Shrinking(case) => bar.set_message(format!("shrinking: {}", case.cells.size())),
        _ => bar.set_message("comparing with known mistakes"),
    };
    let report = match options.input {
        Some(_) => judge::replay(cases, &mut program, progress)?,
        None => judge::check(options.of.problem, cases, &mut program, progress)?,
    };
    drop(bar);
    let saved = report.failure.as_ref().and_then(|failure| {
        let kept = options
            .input
            .clone()
            .map_or_else(|| save(options.of.problem.name, &failure.case.input), Ok);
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
