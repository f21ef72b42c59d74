//! `cargo xtask rename`: gives a problem crate another name.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::Shell;

use crate::workspace::files_below;
use crate::{Arguments, Workspace, name, print, registration};

pub fn run(workspace: &Workspace, arguments: Arguments<'_>) -> Result<()> {
    let [wanted, new] = arguments.names()?[..] else {
        bail!("expected a problem and its new name; see `cargo xtask --help`");
    };
    let problem = workspace.problem(wanted)?;
    let old = &problem.name;
    let shell = &workspace.shell;
    name::check(workspace, new)?;
    let is_registered = registration::require_unused(workspace, old)?;
    // All is read before anything is written, so that a file that cannot be read changes nothing.
    let edits = edits(shell, &problem.folder, old, new)?;

    let folder = workspace.crate_folder(new);
    fs::rename(&problem.folder, &folder)?;
    for (path, text) in edits {
        shell.write_file(folder.join(path), text)?;
    }
    for (kind, ending) in itertools::iproduct!(["tests", "benches"], [".rs", ""]) {
        let path = |name: &str| folder.join(format!("{kind}/{name}{ending}"));
        if path(old).exists() && !path(old).ends_with("tests/snapshots") {
            fs::rename(path(old), path(new))?;
        }
    }
    if is_registered {
        registration::remove(shell, old)?;
        registration::add(shell, new)?;
    }
    registration::settle(shell, new)?;
    print(&format!("Renamed {old} to {new}."))
}

/// The new text of each file that names the crate, by its path in `folder`.
fn edits(shell: &Shell, folder: &Path, old: &str, new: &str) -> Result<Vec<(PathBuf, String)>> {
    let mut edits = Vec::new();
    for file in files_below(shell, folder)? {
        let path = file.strip_prefix(folder)?;
        let text = if path == Path::new("Cargo.toml") {
            shell.read_file(&file)?.replace(&format!("name = {old:?}"), &format!("name = {new:?}"))
        } else if path.extension() != Some("rs".as_ref()) {
            continue;
        } else if path.starts_with("src") && path != Path::new("src/main.rs") {
            // The library names its own crate only in doc tests, and in the descriptor.
            let text = shell.read_file(&file)?;
            let lines = text.split_inclusive('\n').map(|line| {
                let is_comment = line.trim_start().starts_with("//");
                if is_comment { with_new_paths(line, old, new) } else { line.to_owned() }
            });
            let descriptors = usize::from(path == Path::new("src/lib.rs"));
            lines.collect::<String>().replacen(
                &format!("{old:?}"),
                &format!("{new:?}"),
                descriptors,
            )
        } else {
            with_new_paths(&shell.read_file(&file)?, old, new)
        };
        edits.push((path.to_owned(), text));
    }
    Ok(edits)
}

/// Rewrites the Rust paths that start with the crate's name, such as `sea_ice::PROBLEM`.
fn with_new_paths(code: &str, old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|name| name.replace('-', "_") + "::");
    let is_in_a_path = |character: char| character.is_alphanumeric() || "_:".contains(character);
    let pieces = code.split_inclusive(|character| !is_in_a_path(character));
    pieces
        .map(|piece| piece.strip_prefix(&old).map_or(piece.to_owned(), |rest| new.clone() + rest))
        .collect()
}
