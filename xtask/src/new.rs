//! `cargo xtask new`: copies `xtask/template` into `crates/`, and registers it in `gridlab`.

mod name;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::registration::{self, LIST, LOCK, MANIFEST};
use crate::workspace::files_below;
use crate::{Arguments, Outcome, Workspace, print};

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let listing = listing(workspace, arguments.option("--title")?, arguments.option("--number")?)?;
    let name = arguments.one_name("name")?;
    let shell = &workspace.shell;
    let folder = workspace.crate_folder(name);
    name::check(workspace, name)?;

    let originals =
        [MANIFEST, LIST, LOCK].map(|path| shell.read_file(path).map(|text| (path, text)));
    let originals = originals.into_iter().collect::<Result<Vec<_>, _>>()?;
    if let Err(error) = scaffold(shell, name, &listing, &folder) {
        shell.remove_path(&folder)?;
        for (path, text) in originals {
            shell.write_file(path, text)?;
        }
        return Err(error.context("nothing was changed"));
    }
    print(&format!(
        "Added crates/{name} and registered it in gridlab. To make it yours:\n  \
         1. edit crates/{name}/problem.toml and crates/{name}/src/solver.rs\n  \
         2. put the statement's examples in crates/{name}/samples\n  \
         3. cargo xtask samples {name} && cargo xtask snapshots {name}\n\
         docs/adding-a-problem.md has an example."
    ))?;
    Ok(Outcome::Passed)
}

/// The first lines of the problem file.
fn listing(workspace: &Workspace, title: Option<&str>, number: Option<&str>) -> Result<String> {
    let mut lines = Vec::new();
    if let Some(title) = title {
        ensure!(!title.contains(char::is_control), "a title cannot have control characters");
        // Without those, a JSON string is a TOML string too.
        let title = tinyjson::JsonValue::from(title.to_owned()).stringify()?;
        lines.push(format!("title = {title}\n"));
    }
    if let Some(number) = number {
        let number: u32 = number.parse().ok().context("--number takes a whole number")?;
        let is_free = workspace.problems(&[&number.to_string()]).is_err();
        ensure!(is_free, "this workspace has problem {number} already");
        lines.push(format!("number = {number}\n"));
    }
    Ok(lines.concat())
}

fn scaffold(shell: &Shell, name: &str, listing: &str, folder: &Path) -> Result<()> {
    let identifier = name.replace('-', "_");
    let fill_in =
        |text: &str| text.replace("problem-name", name).replace("problem_name", &identifier);
    let template = shell.current_dir().join("xtask/template");
    for source in files_below(shell, &template)? {
        let path = source.strip_prefix(&template)?.to_string_lossy();
        let opening = if path == "problem.toml" { listing } else { "" };
        // The manifest has a suffix, or cargo would take the template for a crate.
        let target = folder.join(fill_in(path.trim_end_matches(".template")));
        shell.write_file(target, format!("{opening}{}", fill_in(&shell.read_file(&source)?)))?;
    }
    registration::add(shell, name)?;
    registration::update_lock(shell)?;
    // The name decides where lines break and how imports sort. Without rustfmt, all else still works.
    let _ = cmd!(shell, "cargo fmt --package {name}").quiet().run();
    Ok(())
}
