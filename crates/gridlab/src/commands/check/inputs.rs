//! The inputs of a check that are files: those that the user names, and failures that were saved.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_task::{Case, Draft, Task};
use itertools::Itertools;
use judge::Schedule;

use super::Options;
use crate::input::NamedInput;
use crate::output::files;
use crate::output::terminal::{self, shown};

/// Where the many failing inputs of a repository go. Others go into the current folder.
const FAILURES: &str = "gridlab-failures";

pub fn schedule<'a>(options: &Options, task: &'a Task) -> Result<Schedule<'a>> {
    if !options.input.is_empty() {
        let cases: Vec<Case> = named(options)?.iter().map(|path| read(path, task)).try_collect()?;
        if cases.iter().any(|case| case.answer.is_empty()) {
            // An empty answer may be right. This call fails if the solution never prints anything.
            options.cases.cases(task)?;
        }
        return Ok(Schedule::of(&cases, None));
    }
    let schedule = options.cases.schedule(task, options.all_cases)?;
    // A saved input may be a hard one.
    Ok(if options.cases.skip_hard { schedule } else { schedule.after(saved(task)) })
}

/// The files of `--input`. In a folder, answers and notes are passed over.
pub fn named(options: &Options) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in &options.input {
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
    let case = input.read(|reader| task.read_case(&name, reader))?;
    if task.format.validate(&case.input).is_err() {
        terminal::warn(&format!(
            "{name}: the online judge would never give this grid; `gridlab validate` says why"
        ));
    }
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

/// The newest failures that are still legal. A trivial one is left to the end of the check, where
/// its report can say that all else passed.
fn saved(task: &Task) -> Vec<Case> {
    const MOST: usize = 10;
    let opening = format!("{}-fail-", task.name);
    let files = [".", FAILURES].into_iter().flat_map(|folder| files_in(folder.as_ref()));
    let numbered = files.filter_map(|file| {
        let name = file.file_name()?.to_str()?;
        let number: u32 = name.strip_prefix(&opening)?.strip_suffix(".in")?.parse().ok()?;
        Some((number, file))
    });
    let cases = numbered.sorted().rev().take(MOST).filter_map(|(_, file)| {
        let input = task.format.load(File::open(&file).ok()?).ok()?;
        let name = shown(file.strip_prefix(".").unwrap_or(&file));
        task.case(Draft::new(name, task.format.normalise(&input).ok()?)).ok()?.ok()
    });
    cases.filter(|case| !task.is_trivial(case)).collect()
}
