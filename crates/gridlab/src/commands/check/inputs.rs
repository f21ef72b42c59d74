//! The inputs of a check that are files: those that the user names, and failures that were saved.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_task::{Case, Task};
use itertools::Itertools;
use judge::Schedule;

use super::Options;
use crate::input::NamedInput;
use crate::output::files;
use crate::output::terminal::{self, shown};

/// Where the many failing inputs of a repository go. Others go into the current folder.
const FAILURES: &str = "gridlab-failures";
const NEVER_GIVEN: &str =
    "the online judge would never give this grid; `gridlab validate` says why";

/// What the programs of one problem are tried on.
pub enum Inputs<'a> {
    /// The files of `--input`, and the case of each.
    Named {
        files: Vec<PathBuf>,
        cases: Vec<Case>,
    },
    Planned {
        schedule: Box<Schedule<'a>>,
        saved_files: usize,
    },
}

impl<'a> Inputs<'a> {
    pub fn new(options: &Options, task: &'a Task) -> Result<Self> {
        if !options.parts.input.is_empty() {
            let files = named(options)?;
            let cases: Vec<Case> = files.iter().map(|path| read_named(path, task)).try_collect()?;
            let is_empty = |case: &Case| case.is_compared && case.answer.is_empty();
            if task.format().is_free() && task.generator.is_none() {
                ensure!(!cases.iter().all(is_empty), "the solution prints nothing");
            } else if cases.iter().any(is_empty) {
                // An empty answer may be right. This call fails if the solution never prints anything.
                options.cases.cases(task)?;
            }
            return Ok(Self::Named { files, cases });
        }
        let files = saved_failures(task);
        let tell = |error: &_| terminal::warn(&format!("a saved failure is left out: {error:#}"));
        let saved = files.iter().filter_map(|file| read_saved(file, task).inspect_err(tell).ok());
        let schedule = options.cases.schedule(task, saved.collect(), options.all_cases)?;
        for case in &schedule.left_out {
            let kind = if case.is_hard { "hard" } else { "trivial" };
            terminal::note(&format!(
                "note: `--skip-{kind}` leaves out the saved failure {}, which is a {kind} input",
                case.name
            ));
        }
        Ok(Self::Planned { schedule: Box::new(schedule), saved_files: files.len() })
    }
}

/// The files of `--input`. In a folder, answers and notes are passed over.
fn named(options: &Options) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in &options.parts.input {
        if !path.is_dir() {
            all.push(path.clone());
            continue;
        }
        let mut inputs = files_in(path);
        inputs.retain(|file| {
            let is_hidden =
                file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            let ending = file.extension().map(std::ffi::OsStr::to_ascii_lowercase);
            !is_hidden && ending.is_none_or(|ending| ending == "in" || ending == "txt")
        });
        ensure!(!inputs.is_empty(), "{}: it has no .in or .txt file", shown(path));
        all.extend(inputs);
    }
    Ok(all)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.is_file()).sorted().collect()
}

fn read(path: &Path, task: &Task) -> Result<Case> {
    let mut input = NamedInput::open(path)?;
    let name = input.name.clone();
    input.read(|reader| task.read_case(&name, reader))
}

fn read_named(path: &Path, task: &Task) -> Result<Case> {
    let case = read(path, task)?;
    if task.format().validate(&case.input).is_err() {
        terminal::warn(&format!("{}: {NEVER_GIVEN}", case.name));
    }
    Ok(case)
}

/// Nobody asked for a saved failure, so it may fail a program only if it is legal.
fn read_saved(path: &Path, task: &Task) -> Result<Case> {
    let case = read(path, task)?;
    ensure!(task.format().validate(&case.input).is_ok(), "{}: {NEVER_GIVEN}", case.name);
    task.keeps_implied_promises(&case.input)?.context(case.name.clone())?;
    Ok(case)
}

pub fn save(options: &Options, task: &Task, case: &Case) -> Result<PathBuf> {
    let mut folder = PathBuf::new();
    if options.is_repository() {
        folder.push(FAILURES);
        fs::create_dir_all(&folder).context(format!("cannot make the folder {FAILURES}"))?;
    }
    files::create_numbered(
        |number| folder.join(format!("{}-fail-{number}.in", task.name)),
        &case.input,
    )
}

/// The newest comes first.
fn saved_failures(task: &Task) -> Vec<PathBuf> {
    let opening = format!("{}-fail-", task.name);
    let files = [".", FAILURES].into_iter().flat_map(|folder| files_in(folder.as_ref()));
    let numbered = files.filter_map(|file| {
        let name = file.file_name()?.to_str()?;
        let number: u32 = name.strip_prefix(&opening)?.strip_suffix(".in")?.parse().ok()?;
        Some((number, file))
    });
    let newest_first = numbered.sorted().rev();
    newest_first.map(|(_, file)| file.strip_prefix(".").unwrap_or(&file).to_owned()).collect()
}
