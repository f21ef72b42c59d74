//! `cargo xtask snapshots`: shows or accepts what has changed in the step-by-step snapshots.
//!
//! insta writes a `.snap.new` beside each snapshot that differs. This task reads and removes those.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use itertools::Itertools;
use similar::{ChangeTag, TextDiff};
use xshell::cmd;

use crate::workspace::Problem;
use crate::{Arguments, Outcome, Workspace, print};

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let accept = arguments.flag("--accept");
    let wanted = arguments.names()?;
    let mut changed = 0;
    let mut broken = Vec::new();
    for problem in workspace.problems(&wanted)? {
        // What an earlier `cargo test` left is out of date.
        take_changes(&problem)?;
        if !redraw(workspace, &problem)? {
            broken.push(problem.name.clone());
        }
        for change in take_changes(&problem)? {
            changed += 1;
            print(&change.diff(&workspace.shell.current_dir()))?;
            if accept {
                change.accept()?;
            }
        }
    }
    let again = format!("cargo xtask snapshots {} --accept", wanted.join(" ")).replace("  ", " ");
    if changed > 0 && accept {
        print(&format!("Accepted {changed} changed snapshot(s)."))?;
    } else if changed > 0 {
        print(&format!("{changed} snapshot(s) changed. If that is right:\n  {again}"))?;
    } else if broken.is_empty() {
        print("No snapshot has changed.")?;
    }
    if !broken.is_empty() {
        print(&format!("FAILED: could not draw all the snapshots of {}.", broken.join(", ")))?;
    }
    Ok(if broken.is_empty() && (accept || changed == 0) {
        Outcome::Passed
    } else {
        Outcome::Failed
    })
}

/// Runs the snapshot test, and tells whether it got to its end.
fn redraw(workspace: &Workspace, problem: &Problem) -> Result<bool> {
    let name = &problem.name;
    let test = cmd!(workspace.shell, "cargo test --package {name} --test {name} step_by_step");
    let settings = [("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")];
    let output = Command::from(test.envs(settings)).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        eprintln!("{}", String::from_utf8_lossy(&output.stdout));
    }
    Ok(output.status.success())
}

struct Change {
    snapshot: PathBuf,
    /// `None` if its sample is gone.
    new: Option<String>,
}

fn take_changes(problem: &Problem) -> Result<Vec<Change>> {
    let entries = fs::read_dir(problem.folder.join("tests/snapshots")).into_iter().flatten();
    let paths: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    let mut changes = Vec::new();
    for path in paths.into_iter().sorted() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(name) = name.strip_prefix("steps@") else { continue };
        if name.ends_with(".snap.new") {
            // Only a pending snapshot says which line made it.
            let text = fs::read_to_string(&path)?;
            let lines =
                text.split_inclusive('\n').filter(|line| !line.starts_with("assertion_line: "));
            changes.push(Change { snapshot: path.with_extension(""), new: Some(lines.collect()) });
            fs::remove_file(&path)?;
        } else if let Some(sample) = name.strip_suffix(".snap")
            && !problem.folder.join(format!("samples/{sample}.in")).exists()
        {
            changes.push(Change { snapshot: path.clone(), new: None });
        }
    }
    Ok(changes)
}

impl Change {
    fn accept(&self) -> io::Result<()> {
        match &self.new {
            Some(text) => fs::write(&self.snapshot, text),
            None => fs::remove_file(&self.snapshot),
        }
    }

    fn diff(&self, root: &Path) -> String {
        let name = self.snapshot.strip_prefix(root).unwrap_or(&self.snapshot).display();
        let Some(new) = &self.new else { return format!("=== {name}: its sample is gone\n") };
        let old = fs::read_to_string(&self.snapshot).unwrap_or_default();
        let has_colour = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        let diff = TextDiff::from_lines(body(&old), body(new));
        // Whole, because a frame makes sense only with all its rows.
        let mut lines = diff.iter_all_changes().map(|change| {
            let line = format!("{} {}", change.tag(), change.value().trim_end());
            match change.tag() {
                ChangeTag::Delete if has_colour => format!("\x1b[31m{line}\x1b[0m"),
                ChangeTag::Insert if has_colour => format!("\x1b[32m{line}\x1b[0m"),
                _ => line.trim_end().to_owned(),
            }
        });
        format!("=== {name}\n{}\n", lines.join("\n"))
    }
}

/// A snapshot without insta's header.
fn body(snapshot: &str) -> &str {
    snapshot.splitn(3, "---\n").last().unwrap_or(snapshot)
}
