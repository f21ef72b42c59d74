//! `gridlab check`

mod agreement;
mod comparison;
mod entrant;
mod failing_input;
mod guess;
mod inputs;
mod json;
mod lineup;
mod markdown;
mod outcome;
mod path_clues;
mod replay;
mod report;
mod sources;
mod table;
mod too_slow;
mod view;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use judge::Language;

use crate::Status;
use crate::output::terminal;
use crate::problems::cases::CaseOptions;
use crate::problems::{ChosenProblem, Parts, ProblemParser};
use crate::scratch::Scratch;
use entrant::Entrant;
use inputs::Inputs;
use lineup::{Group, Lineup};
use outcome::Outcome;
use view::View;

#[derive(clap::Args)]
#[command(override_usage = "gridlab check [OPTIONS] [PROBLEM] <SOURCE>...\n       \
    gridlab check [OPTIONS] [PROBLEM] <SOURCE>... --against <SOURCE>\n       \
    gridlab check [OPTIONS] [PROBLEM] -- <COMMAND>...")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Options {
    /// A name, number or title from `gridlab list`, its address on Baekjoon, or the path of a problem.toml or of its folder
    #[arg(value_name = "PROBLEM", value_parser = ProblemParser, hide_possible_values = true, required_unless_present = "against")]
    first: Option<ChosenProblem>,
    /// Source files in C, C++, Rust, Java, Kotlin, Python, JavaScript or Go, or folders of them.
    /// Leave out PROBLEM to take it from each file's path
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Any other program with its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The language, such as c++17 or pypy, if not the one that the file's extension suggests. A
    /// command gets this language's extra time and memory
    #[arg(long, value_name = "NAME", value_parser = language)]
    lang: Option<Language>,
    #[command(flatten)]
    parts: Parts,
    /// Give each input also to programs that open this file, spelt as they spell it. May be repeated
    #[arg(long, value_name = "PATH", conflicts_with = "command")]
    copy_input_to: Vec<String>,
    #[command(flatten)]
    cases: CaseOptions,
    /// Run all 1500 small random inputs, however long that takes
    #[arg(long, conflicts_with_all = ["cases", "input"])]
    all_cases: bool,
    /// Print a JSON object for each program, on a line of its own
    #[arg(long)]
    json: bool,
    /// Print a summary in Markdown, for a pull request
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Only list each file with its problem, or with the reason to skip it
    #[arg(long, conflicts_with_all = ["json", "markdown"])]
    dry_run: bool,
}

impl Options {
    /// The first argument, unless it is a file or a folder of programs.
    fn problem(&self) -> Option<&ChosenProblem> {
        self.first.as_ref().filter(|first| first.as_source().is_none())
    }

    /// The files and folders of programs.
    fn source_paths(&self) -> impl Iterator<Item = &Path> {
        let first = self.first.as_ref().and_then(ChosenProblem::as_source);
        first.into_iter().chain(self.sources.iter().map(PathBuf::as_path))
    }

    /// Whether a person reads the output as it comes.
    fn is_plain_text(&self) -> bool {
        !self.json && !self.markdown
    }

    fn is_of_many(&self) -> bool {
        self.source_paths().count() > 1 || self.source_paths().any(Path::is_dir)
    }

    /// Whether many files are checked with no problem named, so that they may be of many problems.
    fn is_repository(&self) -> bool {
        self.takes_problems_from_paths() && self.is_of_many()
    }

    fn takes_problems_from_paths(&self) -> bool {
        self.problem().is_none() && !self.parts.has_programs_or_size()
    }
}

fn language(name: &str) -> Result<Language, String> {
    Language::named(name)
        .ok_or_else(|| format!("expected {}", Language::all().map(Language::name).join(", ")))
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let mut lineup = Lineup::new(options, scratch)?;
    if options.dry_run {
        return list_files(&lineup);
    }
    lineup.settle_guesses(options, scratch)?;
    for line in sources::summary(&lineup.skipped) {
        terminal::note(&line);
    }
    // A pull request may hold only notes.
    if lineup.groups.is_empty() && !options.markdown {
        return Err(lineup.nothing_to_judge(options));
    }
    ensure!(
        options.parts.input.is_empty() || lineup.groups.len() <= 1,
        "--input is for one problem, and these programs are for {}",
        lineup.groups.len()
    );
    judge_all(&lineup, options, scratch)
}

fn judge_all(lineup: &Lineup, options: &Options, scratch: &Scratch) -> Result<Status> {
    let count = lineup.entrants().count();
    let mut view = View::new(options, lineup);
    let mut started = 0;
    for group in &lineup.groups {
        let mut inputs = Inputs::new(options, &group.task)?;
        for entrant in &group.entrants {
            started += 1;
            let mut check = || {
                let bar = progress_bar(entrant, started, count)?.with_message("building");
                bar.tick();
                let mut outcome = Outcome::new(options, scratch, group, entrant)?;
                outcome.judge(&mut inputs, &bar)?;
                bar.suspend(|| view.show_verdict(&outcome))?;
                bar.set_message("looking for the cause");
                outcome.look_closer()?;
                bar.suspend(|| view.show_hints(&outcome))?;
                let slow_hint = report::slow_hint(&outcome);
                drop(bar);
                view.add_to_reports(slow_hint.as_slice())
            };
            if let Err(error) = check().context(entrant.shown_name()) {
                view.show_error(&error);
            }
        }
    }
    view.finish()
}

fn list_files(lineup: &Lineup) -> Result<Status> {
    for group in &lineup.groups {
        let problem = group.shown_name();
        for entrant in &group.entrants {
            terminal::print(&format!("{}: judged as {problem}", entrant.shown_name()))?;
        }
    }
    for guess in &lineup.guesses {
        let mut problems = guess.groups.iter().map(|&group| lineup.groups[group].shown_name());
        terminal::print(&format!(
            "{}: judged as {} if it passes the first sample",
            terminal::shown(&guess.file),
            problems.join(" or ")
        ))?;
    }
    for (path, why) in &lineup.skipped {
        terminal::print(&format!("{}: skipped: {why}", terminal::shown(path)))?;
    }
    Ok(Status::Done)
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
