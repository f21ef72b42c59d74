//! `gridlab check`

mod comparison;
mod entrant;
mod failing_input;
mod json;
mod replay;
mod report;
mod sources;
mod table;
mod too_slow;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use grid_task::{Case, Task};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use judge::{Build, ExtraCases, Hint, Judgement, Language, Note, Program, Run, Stage, Verdict};

use crate::Status;
use crate::input::NamedInput;
use crate::output::{files, terminal};
use crate::problems::cases::CaseOptions;
use crate::problems::{Needs, ProblemArg};
use crate::scratch::Scratch;
use entrant::Entrant;
use table::Table;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// Source files in C, C++, Rust, Java, Kotlin, Python, JavaScript or Go, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Any other program with its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// In place of the extension, such as c++17 or pypy; a command gets this language's allowance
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2 or 0.5")
}

fn language(name: &str) -> Result<Language, String> {
    Language::named(name)
        .ok_or_else(|| format!("expected {}", Language::all().map(Language::name).join(", ")))
}

/// What became of one program.
struct Outcome {
    entrant: Entrant,
    judgement: Judgement,
    /// The compiler's run, if it rejected the source.
    rejection: Option<Run>,
    notes: Vec<Note>,
    hint: Option<Hint>,
    /// What else was found out after a time-out.
    time_out: too_slow::Evidence,
    /// Where the failing input is.
    saved: Option<PathBuf>,
}

impl Outcome {
    fn verdict(&self) -> Verdict {
        match (&self.rejection, &self.judgement.finding) {
            (Some(_), _) => Verdict::CompileError,
            (None, Some(finding)) => finding.verdict,
            (None, None) => Verdict::Accepted,
        }
    }

    fn is_trivial_only(&self) -> bool {
        self.judgement.finding.as_ref().is_some_and(|finding| finding.trivial_only)
    }

    fn is_hard_only(&self) -> bool {
        self.judgement.finding.as_ref().is_some_and(|finding| finding.hard_only)
    }

    /// What its author should know, in sentences.
    fn remarks(&self) -> Vec<String> {
        let mut remarks = self.notes.iter().map(ToString::to_string).collect_vec();
        let left_out = self.judgement.cases_left_out;
        if left_out > 0 && self.verdict() == Verdict::Accepted {
            remarks.push(format!(
                "up to {left_out} small cases were left out to save time; `--all-cases` runs them"
            ));
        }
        remarks
    }
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = &options.of.problem.open(Needs::QuickAnswers, scratch)?;
    let entrants = Entrant::all(options, task)?;
    let cases = cases(options, task)?;
    let mut extras = options.cases.extra_cases(task, &cases);
    if options.all_cases {
        extras = extras.map(ExtraCases::without_time_limit);
    }

    let count = entrants.len();
    let table = Table::new(&entrants);
    let mut outcomes = Vec::new();
    for entrant in entrants {
        let name = entrant.shown_name();
        match judge(options, task, entrant, &cases, extras.as_mut(), scratch.path()?).context(name)
        {
            Ok(outcome) if options.json => {
                terminal::print_json(&json::Record::of(&outcome))?;
                outcomes.push(outcome);
            }
            Ok(outcome) => {
                terminal::print(&table.row(&outcome, outcomes.is_empty()))?;
                outcomes.push(outcome);
            }
            Err(error) => terminal::report(&error),
        }
    }
    if !options.json {
        print_reports(options, task, &outcomes)?;
        if count > 1 || options.sources.iter().any(|source| source.is_dir()) {
            terminal::print(&format!("\n{}", table::counts(&outcomes, count)))?;
        }
    }
    Ok(if outcomes.len() < count {
        Status::Refused
    } else if outcomes.iter().all(|outcome| outcome.verdict() == Verdict::Accepted) {
        Status::Done
    } else {
        Status::Failed
    })
}

fn print_reports(options: &Options, task: &Task, outcomes: &[Outcome]) -> Result<()> {
    let mut notes = outcomes.iter().flat_map(|outcome| {
        outcome
            .remarks()
            .into_iter()
            .map(|note| format!("{}: note: {note}", outcome.entrant.shown_name()))
    });
    let notes = notes.join("\n");
    if !notes.is_empty() {
        terminal::print(&format!("\n{notes}"))?;
    }
    for outcome in outcomes.iter().filter(|outcome| outcome.verdict() != Verdict::Accepted) {
        terminal::print(&format!("\n{}", report::details(options, task, outcome)?))?;
    }
    Ok(())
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

fn judge(
    options: &Options,
    task: &Task,
    mut entrant: Entrant,
    cases: &[Case],
    extras: Option<&mut ExtraCases<'_>>,
    scratch: &Path,
) -> Result<Outcome> {
    // The bar hides itself when stderr is not a terminal.
    let style = ProgressStyle::with_template("{prefix} [{bar:20}] {pos}/{len} {wide_msg}")?;
    let bar = ProgressBar::new(cases.len() as u64)
        .with_style(style.progress_chars("=> "))
        .with_prefix(entrant.shown_name())
        .with_message("building")
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    entrant.budget.output_bytes +=
        2 * cases.iter().map(|case| case.answer.len()).max().unwrap_or(0);
    let build = entrant.build(options, scratch)?;
    let mut outcome = Outcome {
        entrant,
        judgement: Judgement::default(),
        rejection: None,
        notes: Vec::new(),
        hint: None,
        time_out: too_slow::Evidence::default(),
        saved: None,
    };
    let mut program = match build {
        Build::Ready(program) => program,
        Build::Rejected(run) => {
            return Ok(Outcome {
                hint: Hint::for_rejection(&run),
                rejection: Some(run),
                ..outcome
            });
        }
    };
    outcome.entrant.language = program.language().or(outcome.entrant.language);
    outcome.judgement = run_program(options, task, &mut program, cases, extras, &bar)?;
    outcome.notes = program.notes().to_vec();
    // What the online judge calls a class matters only for its problems, and once the program is right.
    if task.number.is_none() || outcome.judgement.finding.is_some() {
        outcome.notes.retain(|&note| note != Note::NotMain);
    }
    let Some(finding) = &outcome.judgement.finding else {
        outcome.notes.retain(|&note| note != Note::NarrowLong);
        return Ok(outcome);
    };

    bar.set_message("looking for the line");
    outcome.hint = program.hint(finding);
    if finding.verdict == Verdict::TimeLimit && !finding.run.was_idle {
        bar.set_message("timing other programs on this input");
        outcome.time_out =
            too_slow::Evidence::gather(options, task, &outcome.entrant, &finding.case, scratch)?;
    }
    drop(bar);
    let saved = match &options.input {
        Some(path) => Ok(path.clone()),
        None => files::create_numbered(
            |number| format!("{}-fail-{number}.in", task.name).into(),
            &finding.case.input,
        ),
    };
    // The verdict is worth having even in a folder that cannot be written to.
    outcome.saved = saved.inspect_err(|error| terminal::warn(&format!("{error:#}"))).ok();
    Ok(outcome)
}

fn run_program(
    options: &Options,
    task: &Task,
    program: &mut Program,
    cases: &[Case],
    extras: Option<&mut ExtraCases<'_>>,
    bar: &ProgressBar,
) -> io::Result<Judgement> {
    let progress = &mut |stage: Stage<'_>| match stage {
        Stage::Running(done, case) => {
            // How many extra cases there will be depends on the program's speed.
            bar.set_length(cases.len().max(done + 1) as u64);
            bar.set_position(done as u64);
            bar.set_message(report::label(task, case));
        }
        Stage::Shrinking(case) => {
            bar.set_message(format!("shrinking: {}", report::extent(task, case)));
        }
        Stage::Timing => bar.set_message("timing smaller inputs"),
        _ => bar.set_message("comparing with known mistakes"),
    };
    if options.input.is_none() {
        return judge::examine_with_extras(task, cases, extras, program, progress);
    }
    let judgement = judge::run_cases(cases, program, progress)?;
    if let Some(finding) = &judgement.finding {
        judge::confirm_answer(task, &finding.case)?;
    }
    Ok(judgement)
}
