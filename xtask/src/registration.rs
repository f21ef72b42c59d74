//! What the workspace says of a problem crate outside the crate's own folder.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::Workspace;

pub const MANIFEST: &str = "crates/gridlab/Cargo.toml";
pub const LIST: &str = "crates/gridlab/src/problems.rs";
pub const LOCK: &str = "Cargo.lock";

/// Makes the crate `name` one of gridlab's problems.
pub fn add(shell: &Shell, name: &str) -> Result<()> {
    insert_after_last(shell, MANIFEST, ".path = \"../", &dependency_line(name))?;
    insert_after_last(shell, LIST, "::PROBLEM,", &list_line(name))
}

/// Refuses a crate that others need, because cargo cannot load a workspace in which a dependency is
/// missing, not even to run xtask. Tells whether gridlab has the two lines that `add` writes.
pub fn require_unused(workspace: &Workspace, name: &str) -> Result<bool> {
    let shell = &workspace.shell;
    let is_added = has_line(shell, MANIFEST, &dependency_line(name))?
        && has_line(shell, LIST, &list_line(name))?;
    let mut dependents = workspace.dependents(name);
    dependents.retain(|dependent| !(is_added && dependent == "gridlab"));
    ensure!(dependents.is_empty(), "first take {name} out of {}", dependents.join(" and "));
    Ok(is_added)
}

pub fn remove(shell: &Shell, name: &str) -> Result<()> {
    remove_line(shell, MANIFEST, &dependency_line(name))?;
    remove_line(shell, LIST, &list_line(name))
}

/// Adds or drops the workspace's own crates in `Cargo.lock`. Other crates keep their versions.
pub fn update_lock(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo update --workspace --quiet").quiet().run()?)
}

/// The last steps for a crate that has just got its name.
pub fn settle(shell: &Shell, name: &str) -> Result<()> {
    update_lock(shell)?;
    // The name decides where lines break and how imports sort. Without rustfmt, all else still works.
    let _ = cmd!(shell, "cargo fmt --package {name}").quiet().run();
    Ok(())
}

fn dependency_line(name: &str) -> String {
    format!("{name}.path = \"../{name}\"")
}

fn list_line(name: &str) -> String {
    format!("    &{}::PROBLEM,", name.replace('-', "_"))
}

fn insert_after_last(shell: &Shell, path: &str, marker: &str, line: &str) -> Result<()> {
    let text = shell.read_file(path)?;
    let mut lines: Vec<&str> = text.split('\n').collect();
    let last = lines.iter().rposition(|line| line.contains(marker));
    lines.insert(1 + last.with_context(|| format!("{path} has no list of problems"))?, line);
    Ok(shell.write_file(path, lines.join("\n"))?)
}

fn has_line(shell: &Shell, path: &str, wanted: &str) -> Result<bool> {
    Ok(shell.read_file(path)?.lines().any(|line| line.trim() == wanted.trim()))
}

fn remove_line(shell: &Shell, path: &str, unwanted: &str) -> Result<()> {
    let text = shell.read_file(path)?;
    let kept = text.split_inclusive('\n').filter(|line| line.trim() != unwanted.trim());
    Ok(shell.write_file(path, kept.collect::<String>())?)
}
