//! `cargo xtask remove`: undoes `cargo xtask new`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{Arguments, Workspace, print, registration};

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<()> {
    let force = arguments.flag("--force");
    let problem = workspace.problem(arguments.one_name("problem")?)?;
    let name = &problem.name;
    let shell = &workspace.shell;
    registration::require_unused(workspace, name)?;
    if !force {
        require_committed(shell, &problem.folder)?;
    }

    registration::remove(shell, name)?;
    shell.remove_path(&problem.folder)?;
    registration::update_lock(shell)?;
    print(&format!("Removed {name}."))
}

fn require_committed(shell: &Shell, folder: &Path) -> Result<()> {
    let status = cmd!(shell, "git status --porcelain --ignored --untracked-files=all -- {folder}");
    let uncommitted = status.ignore_stderr().read().ok().context(
        "there is no git repository to bring the files back from; add --force to delete them",
    )?;
    ensure!(
        uncommitted.is_empty(),
        "nothing was removed: these files are not committed, and would be lost. Commit them, or \
         add --force\n{uncommitted}"
    );
    Ok(())
}
