//! `cargo xtask dist`: the command, its completions, the manual and the licence in one archive.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::workspace::{Workspace, files_below};
use crate::{Arguments, Outcome, print};

/// Each shell, and what it expects its completion file to be called.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "gridlab.bash"),
    ("zsh", "_gridlab"),
    ("fish", "gridlab.fish"),
    ("powershell", "_gridlab.ps1"),
];

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let target = arguments.option("--target")?;
    ensure!(arguments.names()?.is_empty(), "`dist` takes only --target");
    print(&archive(workspace, target)?.to_string_lossy())?;
    Ok(Outcome::Passed)
}

/// For `target`, or else for this machine.
pub fn archive(workspace: &Workspace, target: Option<&str>) -> Result<PathBuf> {
    let shell = &workspace.shell;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let target = target.unwrap_or(&host);
    // Always build for this machine too, because that binary is run to write the completions.
    let gridlab = workspace.gridlab(&build_options(&host, &host))?;
    let shipped = if target == host {
        gridlab.clone()
    } else {
        workspace.gridlab(&build_options(target, &host))?
    };
    let name = format!("gridlab-{}-{target}", env!("CARGO_PKG_VERSION"));

    let staging = shell.create_temp_dir()?;
    let contents = shell.create_dir(staging.path().join(&name))?;
    shell.copy_file(shipped, &contents)?;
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

    let is_zip = target.contains("windows");
    let folder = shell.create_dir(workspace.target_folder().join("dist"))?;
    let archive = folder.join(format!("{name}.{}", if is_zip { "zip" } else { "tar.gz" }));
    shell.remove_path(&archive)?;
    let _in_staging = shell.push_dir(staging.path());
    let pack = if !is_zip {
        cmd!(shell, "tar -czf {archive} {name}")
    } else if cfg!(windows) {
        // Windows' own tar can write a zip. Git's, which may come first on the PATH, cannot.
        let tar = PathBuf::from(shell.var("SystemRoot").context("SystemRoot is not set")?)
            .join("System32/tar.exe");
        cmd!(shell, "{tar} -a -cf {archive} {name}")
    } else {
        cmd!(shell, "zip -qr {archive} {name}")
    };
    pack.quiet().run()?;
    Ok(archive)
}

/// The options of `cargo rustc` for a command that will run on other people's machines.
fn build_options<'a>(target: &'a str, host: &str) -> Vec<&'a str> {
    let mut options = Vec::new();
    // Omit `--target` for this machine, so that cargo reuses what `samples` has built.
    if target != host {
        options.extend(["--target", target]);
    }
    // Link statically. Otherwise the command needs a glibc as new as that of the build machine.
    if target.contains("-linux-gnu") {
        options.extend(["--", "-C", "target-feature=+crt-static"]);
    }
    options
}

#[cfg(test)]
mod tests {
    use super::build_options;

    #[test]
    fn only_glibc_is_linked_statically() {
        let host = "x86_64-unknown-linux-gnu";
        let options = |target| build_options(target, host).join(" ");
        assert_eq!(options(host), "-- -C target-feature=+crt-static");
        assert_eq!(
            options("aarch64-unknown-linux-gnu"),
            "--target aarch64-unknown-linux-gnu -- -C target-feature=+crt-static"
        );
        assert_eq!(options("x86_64-pc-windows-gnu"), "--target x86_64-pc-windows-gnu");
    }
}
