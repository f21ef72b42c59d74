//! `cargo xtask bench`: runs the criterion benches and sums them up in one Markdown table.

mod criterion;
mod pairs;
mod tables;

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::{Arguments, Status, Workspace, print};
use criterion::Measured;
use pairs::{Comparison, Contender};

/// The benches that are compared with a baseline.
const COMPARED: [&str; 3] = ["parse", "solve", "textbook"];

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Status> {
    let save = arguments.option("--save-baseline")?.map(checked).transpose()?;
    let baseline = arguments.option("--baseline")?.map(checked).transpose()?;
    ensure!(save.is_none() || baseline.is_none(), "give --save-baseline or --baseline, not both");
    let mut flags = arguments.after_dashes();
    // With a baseline, criterion only chooses the inputs and runs each bench once.
    flags.extend(baseline.map(|_| "--test"));
    let is_verbose = arguments.flag("--verbose");
    let mut problems = workspace.problems(&arguments.names()?)?;
    let home = workspace.target_folder().join("criterion");
    let saved = |name: &str, problem: &str| {
        workspace.target_folder().join(format!("bench-baselines/{name}/{problem}{EXE_SUFFIX}"))
    };
    if let Some(name) = baseline {
        let (usable, missing) =
            problems.into_iter().partition(|problem| saved(name, &problem.name).is_file());
        problems = usable;
        for problem in missing.iter().map(|problem| &problem.name) {
            eprintln!("{problem}: there is no baseline {name:?} to compare with.");
        }
        ensure!(
            !problems.is_empty(),
            "make it with --save-baseline {name}. If an older release saved it, save it again"
        );
    }
    let _lock = wait_for_other_benches(&home)?;

    let folder = workspace.shell.create_temp_dir()?;
    let mut choices = Vec::new();
    let mut inputs = Vec::new();
    let mut changes = Vec::new();
    for problem in problems.iter().map(|problem| &problem.name) {
        let Some(bench) = build(workspace, problem)? else { return Ok(Status::Failed) };
        let into = workspace.shell.create_dir(folder.path().join(problem))?;
        let run = criterion::run(problem, &bench, &flags, [&home, &into], is_verbose)?;
        let Some(run) = run else { return Ok(Status::Failed) };
        choices.push(run.choices);
        for mut input in run.inputs {
            match baseline {
                Some(name) => changes.extend(compare(&saved(name, problem), &bench, &input)?),
                None => input.reference = against_reference(&bench, &input)?,
            }
            inputs.push(input);
        }
        if let Some(copy) = save.map(|name| saved(name, problem)) {
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(bench, copy)?;
        }
    }
    if inputs.is_empty() {
        bail!("no bench matches the filter\n{}", choices.join("\n"));
    }
    if baseline.is_some() {
        print(&tables::comparison(&changes))?;
    } else {
        print(&tables::summary(&inputs))?;
        print(&format!("\nReport: {}", home.join("report/index.html").display()))?;
    }
    Ok(Status::Passed)
}

/// The bench executable of a crate, unless it does not compile.
fn build(workspace: &Workspace, name: &str) -> Result<Option<PathBuf>> {
    let messages =
        workspace.cargo_messages(&["bench", "--no-run", "--package", name, "--bench", name])?;
    let mut benches = messages.iter().filter(|message| {
        message.get("target").get("kind").items().iter().any(|kind| kind.text() == Some("bench"))
    });
    Ok(benches.find_map(|message| message.get("executable").text().map(PathBuf::from)))
}

/// Each of the input's benches, in the `old` executable and in the `new` one.
fn compare(
    old: &Path,
    new: &Path,
    input: &Measured,
) -> Result<Vec<(Measured, &'static str, Comparison)>> {
    let ids = COMPARED.into_iter().filter(|id| input.times.contains_key(*id));
    ids.map(|id| {
        let sides = [Contender { bench: old, id }, Contender { bench: new, id }];
        let comparison = pairs::compare(sides, &input.file);
        Ok((input.clone(), id, comparison.context("cannot compare with the baseline")?))
    })
    .collect()
}

/// A crate with a rival is measured against that instead.
fn against_reference(bench: &Path, input: &Measured) -> Result<Comparison> {
    if input.times.contains_key("queue") {
        return Ok(Comparison::Absent);
    }
    pairs::compare(
        [Contender { bench, id: "reference" }, Contender { bench, id: "solve" }],
        &input.file,
    )
}

/// Two runs at once would slow each other down, and write to the same files. The lock ends with
/// the file, or with this process.
fn wait_for_other_benches(home: &Path) -> Result<File> {
    fs::create_dir_all(home)?;
    let lock = File::create(home.join("bench.lock"))?;
    if lock.try_lock().is_err() {
        eprintln!("     Waiting for another `cargo xtask bench` to end");
        lock.lock()?;
    }
    Ok(lock)
}

/// A baseline is a folder.
fn checked(name: &str) -> Result<&str> {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|character| character.is_alphanumeric() || "-_.".contains(character));
    ensure!(is_plain, "a baseline's name is letters, digits, `-`, `_` and `.`");
    Ok(name)
}
