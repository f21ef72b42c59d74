//! `cargo xtask bench`: runs the criterion benches and sums them up in one Markdown table.

mod figures;
mod tables;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use xshell::cmd;

use crate::{Arguments, Outcome, Workspace, print};

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let save = arguments.option("--save-baseline")?.map(checked).transpose()?;
    let baseline = arguments.option("--baseline")?.map(checked).transpose()?;
    let mut flags = arguments.after_dashes();
    let is_verbose = arguments.flag("--verbose");
    let problems = workspace.problems(&arguments.names()?)?;
    let home = workspace.target_folder().join("criterion");
    match (save, baseline) {
        (Some(_), Some(_)) => bail!("give --save-baseline or --baseline, not both"),
        (Some(name), None) if name.eq_ignore_ascii_case("base") => {
            bail!("every plain run overwrites the baseline {name:?}; choose another name")
        }
        (Some(name), None) => flags.extend(["--save-baseline", name]),
        // Plain `--baseline` makes criterion panic at a bench that was not saved.
        (None, Some(name)) => flags.extend(["--baseline-lenient", name]),
        (None, None) => {}
    }
    let _lock = wait_for_other_benches(&home)?;
    let saved =
        baseline.map(|name| figures::read(&home, name, SystemTime::UNIX_EPOCH)).transpose()?;
    if let Some((name, saved)) = baseline.zip(saved.as_ref()) {
        ensure!(
            saved.keys().any(|group| problems.iter().any(|problem| problem.name == group.problem)),
            "there is no baseline {name:?} to compare with; make it with --save-baseline {name}"
        );
    }

    let started = SystemTime::now();
    let mut references = HashMap::new();
    for problem in &problems {
        let Some(text) = measure(workspace, &problem.name, &flags, &home, is_verbose)? else {
            return Ok(Outcome::Failed);
        };
        references.extend(text.iter().filter_map(|line| reference_in(line)));
    }
    let now = figures::read(&home, "new", started)?;
    ensure!(!now.is_empty(), "no bench ran; does the filter match a shape?");
    print(&match saved {
        Some(saved) => tables::comparison(&saved, &now),
        None => tables::summary(&now, &references),
    })?;
    print(&format!("\nReport: {}", home.join("report/index.html").display()))?;
    Ok(Outcome::Passed)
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

/// Builds and runs one crate's benches. Gives the lines that they printed, if they got to their end.
fn measure(
    workspace: &Workspace,
    name: &str,
    flags: &[&str],
    home: &Path,
    is_verbose: bool,
) -> Result<Option<Vec<String>>> {
    let shell = &workspace.shell;
    if !Command::from(cmd!(shell, "cargo bench --package {name} --no-run")).status()?.success() {
        return Ok(None);
    }
    let bench = cmd!(shell, "cargo bench --quiet --package {name} -- {flags...}");
    let mut bench = Command::from(bench.env("CRITERION_HOME", home));
    let (reader, writer) = io::pipe()?;
    let mut child = bench.stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The `Command` holds the pipe's write end. Drop it, or reading would never end.
    drop(bench);

    let mut text = Vec::new();
    let mut current = String::new();
    for line in BufReader::new(reader).lines() {
        let line = line?;
        if is_verbose {
            eprintln!("{line}");
        } else if let Some(group) =
            group_after("Benchmarking ", &line).filter(|group| *group != current)
        {
            eprintln!("   Measuring {group}");
            current = group;
        }
        text.push(line);
    }
    let has_ended_well = child.wait()?.success();
    if !has_ended_well && !is_verbose {
        eprintln!("{}", text.iter().tail(30).join("\n"));
    }
    Ok(has_ended_well.then_some(text))
}

/// The `PROBLEM/SHAPE/SIZE` of a line such as `Benchmarking pool/bowl/50x50/solve: Analyzing`.
fn group_after(opening: &str, line: &str) -> Option<String> {
    Some(line.strip_prefix(opening)?.split('/').take(3).join("/"))
}

/// The group and the figures of a line such as `Compared maze/blob/9x9/reference: 80 ns against 18 ns`.
fn reference_in(line: &str) -> Option<(String, String)> {
    Some((group_after("Compared ", line)?, line.split_once("/reference: ")?.1.to_owned()))
}

/// A baseline is a folder beside criterion's own.
fn checked(name: &str) -> Result<&str> {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|character| character.is_alphanumeric() || "-_.".contains(character));
    ensure!(is_plain, "a baseline's name is letters, digits, `-`, `_` and `.`");
    let is_reserved = ["new", "change", "report"].contains(&name.to_lowercase().as_str());
    ensure!(!is_reserved, "criterion keeps {name:?} for itself");
    Ok(name)
}
