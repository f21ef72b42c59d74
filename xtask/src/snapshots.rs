//! `cargo xtask snapshots`: shows or accepts what has changed in the step-by-step snapshots.
//!
//! The snapshot tests are asked to draw into a folder, once for each solver, and not to assert.
//! insta takes no part in that, so none of its settings can hide a change.

mod change;
mod diff;
mod storyboard;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use itertools::Itertools;
use xshell::cmd;

use crate::workspace::Problem;
use crate::{Arguments, Status, Workspace, print, printable};
use change::{Drawings, changes_in};

/// After this many of a problem's changes, each gets only its sentence.
const SHOWN_IN_FULL: usize = 2;

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Status> {
    let accept = arguments.flag("--accept");
    let shown_in_full = if arguments.flag("--full") { usize::MAX } else { SHOWN_IN_FULL };
    let wanted = arguments.names()?;
    let mut changes = Vec::new();
    let mut has_failed = false;
    for problem in workspace.problems(&wanted)? {
        let Some(Redrawn { drawn, closer_looks }) = redraw(workspace, &problem)? else {
            print(&format!("FAILED: could not draw the snapshots of {}.", problem.name))?;
            has_failed = true;
            continue;
        };
        let found = changes_in(workspace, &problem, &drawn)?;
        for (nth, change) in found.iter().enumerate() {
            let closer_look = closer_looks.get(&change.name).map_or("", String::as_str);
            print(&printable(&change.describe(nth < shown_in_full, closer_look)))?;
        }
        if found
            .iter()
            .skip(shown_in_full)
            .any(|change| change.before.is_some() && change.after.is_some())
        {
            print("Add --full to see the frames of these too.\n")?;
        }
        changes.extend(found);
    }

    let (refused, acceptable): (Vec<_>, Vec<_>) =
        changes.iter().partition(|change| change.is_refused());
    for objection in refused.iter().flat_map(|change| &change.objections).unique() {
        print(&printable(&format!(
            "{}: {objection}",
            if accept { "Not accepted" } else { "FAILED" }
        )))?;
    }
    if accept && !acceptable.is_empty() {
        acceptable.iter().try_for_each(|change| change.accept(workspace))?;
        print(&format!("Accepted {} snapshot(s).", acceptable.len()))?;
        if !refused.is_empty() {
            let subjects = refused.iter().map(|change| &change.subject).join("\n  ");
            print(&printable(&format!("These were not saved:\n  {subjects}")))?;
        }
    } else if !acceptable.is_empty() && !refused.is_empty() {
        print(&format!("Fix that first. {} other snapshot(s) changed too.", acceptable.len()))?;
    } else if !acceptable.is_empty() {
        let again = ["cargo xtask snapshots"].iter().chain(&wanted).join(" ");
        print(&format!(
            "{} snapshot(s) changed. If that is right: {again} --accept",
            acceptable.len()
        ))?;
    } else if refused.is_empty() && !has_failed {
        print("No snapshot has changed.")?;
    }
    let is_settled = !has_failed && refused.is_empty() && (accept || acceptable.is_empty());
    Ok(if is_settled { Status::Passed } else { Status::Failed })
}

/// What the tests have written, by the name of the snapshot.
#[derive(Default)]
struct Redrawn {
    drawn: BTreeMap<String, Drawings>,
    /// For a digest that has changed, what is behind it.
    closer_looks: BTreeMap<String, String>,
}

/// `None` if the tests did not get to their end.
fn redraw(workspace: &Workspace, problem: &Problem) -> Result<Option<Redrawn>> {
    let shell = &workspace.shell;
    let folder = shell.create_temp_dir()?;
    let name = &problem.name;
    let test =
        cmd!(shell, "cargo test --package {name} --no-default-features --test {name} step_by_step");
    let mut test = Command::from(test.env("GRIDLAB_DRAW_INTO", folder.path()));
    let output = test.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        eprintln!("{}", String::from_utf8_lossy(&output.stdout));
        return Ok(None);
    }
    let file_name =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut all = Redrawn::default();
    for solver in shell.read_dir(folder.path())? {
        for file in shell.read_dir(&solver)? {
            let name = file_name(&file);
            let drawing = shell.read_file(&file)?;
            if solver.ends_with("closer-look") {
                all.closer_looks.insert(name, drawing);
            } else {
                all.drawn.entry(name).or_default().insert(file_name(&solver), drawing);
            }
        }
    }
    // A crate whose tests draw nothing must not pass for unchanged.
    Ok(Some(all).filter(|all| !all.drawn.is_empty()))
}
