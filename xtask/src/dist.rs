//! `cargo xtask dist`: the command, its completions, the manual and the licence in one archive.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;
use xshell::cmd;

use crate::workspace::{Workspace, files_below};

/// Each shell, and what it expects its completion file to be called.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "gridlab.bash"),
    ("zsh", "_gridlab"),
    ("fish", "gridlab.fish"),
    ("powershell", "_gridlab.ps1"),
];

pub fn archive(workspace: &Workspace) -> Result<PathBuf> {
    let shell = &workspace.shell;
    let gridlab = workspace.gridlab()?;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let name = format!("gridlab-{}-{host}", env!("CARGO_PKG_VERSION"));

    let staging = shell.create_temp_dir()?;
    let contents = shell.create_dir(staging.path().join(&name))?;
    shell.copy_file(&gridlab, contents.join(format!("gridlab{EXE_SUFFIX}")))?;
    for (dialect, file) in COMPLETIONS {
        let script = cmd!(shell, "{gridlab} completions {dialect}").read()?;
        shell.write_file(contents.join("completions").join(file), script + "\n")?;
    }
    shell.copy_file("README.md", &contents)?;
    shell.copy_file("LICENSE", &contents)?;
    for page in files_below(shell, "docs".as_ref())? {
        let copy = contents.join(page.strip_prefix(shell.current_dir())?);
        shell.write_file(copy, shell.read_binary_file(&page)?)?;
    }

    let target = workspace.target_folder();
    let archive = shell.create_dir(target.join("dist"))?.join(format!("{name}.tar.gz"));
    let staging = staging.path();
    cmd!(shell, "tar -czf {archive} -C {staging} {name}").quiet().run()?;
    Ok(archive)
}
