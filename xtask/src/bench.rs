//! `cargo xtask bench`: runs the criterion benches and sums them up in one Markdown table.

mod figures;
mod tables;

use std::io;
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use xshell::cmd;

use crate::{Arguments, Outcome, Workspace, print};

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let save = arguments.option("--save-baseline")?.map(checked).transpose()?;
    let baseline = arguments.option("--baseline")?.map(checked).transpose()?;
    let mut flags = arguments.after_dashes();
    let problems = workspace.problems(&arguments.names()?)?;
    let home = workspace.target_folder().join("criterion");
    match (save, baseline) {
        (Some(_), Some(_)) => bail!("give --save-baseline or --baseline, not both"),
        (Some(name), None) => flags.extend(["--save-baseline", name]),
        // Plain `--baseline` makes criterion panic at a bench that was not saved.
        (None, Some(name)) => flags.extend(["--baseline-lenient", name]),
        (None, None) => {}
    }
    let saved =
        baseline.map(|name| figures::read(&home, name, SystemTime::UNIX_EPOCH)).transpose()?;
    if let Some((name, saved)) = baseline.zip(saved.as_ref()) {
        ensure!(
            saved.keys().any(|group| problems.iter().any(|problem| problem.name == group.problem)),
            "there is no baseline {name:?} to compare with; make it with --save-baseline {name}"
        );
    }

    let started = SystemTime::now();
    for problem in &problems {
        let name = &problem.name;
        let flags = &flags;
        let bench = cmd!(workspace.shell, "cargo bench --package {name} -- {flags...}");
        let mut bench = Command::from(bench.env("CRITERION_HOME", &home));
        if !bench.stdout(io::stderr()).status()?.success() {
            return Ok(Outcome::Failed);
        }
    }
    let now = figures::read(&home, "new", started)?;
    ensure!(!now.is_empty(), "no bench ran; does the filter match a shape?");
    print(&saved.map_or_else(|| tables::summary(&now), |saved| tables::comparison(&saved, &now)))?;
    print(&format!("\nReport: {}", home.join("report/index.html").display()))?;
    Ok(Outcome::Passed)
}

/// A baseline is a folder beside criterion's own.
fn checked(name: &str) -> Result<&str> {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|character| character.is_alphanumeric() || "-_.".contains(character));
    ensure!(is_plain, "a baseline's name is letters, digits, `-`, `_` and `.`");
    ensure!(!["new", "change", "report"].contains(&name), "criterion keeps {name:?} for itself");
    Ok(name)
}
