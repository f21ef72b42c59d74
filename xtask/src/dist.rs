//! `cargo xtask dist`: the command for machines without Rust, as a Python wheel and as an archive.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::{Workspace, files_below};
use crate::{Arguments, print};

/// Where `pyproject.toml` looks for the licences. Git ignores it.
const LICENCES: &str = "crates/gridlab/licences";

/// Two files that hold the same binary and the same licences.
pub struct Packages {
    pub wheel: PathBuf,
    pub archive: PathBuf,
}

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<()> {
    let target = arguments.option("--target")?;
    ensure!(arguments.names()?.is_empty(), "`dist` takes only --target");
    let Packages { wheel, archive } = packages(workspace, target)?;
    print(&format!("{}\n{}", wheel.display(), archive.display()))
}

/// For `target`, or else for this machine.
pub fn packages(workspace: &Workspace, target: Option<&str>) -> Result<Packages> {
    let shell = &workspace.shell;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let target = target.unwrap_or(&host);
    let folder = shell.create_dir(workspace.target_folder().join("dist"))?;

    write_licences(shell, target)?;
    let wheel = wheel(shell, target, &folder)?;
    let file = if target.contains("windows") { "gridlab.exe" } else { "gridlab" };
    let shipped = workspace.target_folder().join(target).join("release").join(file);
    let archive = archive(shell, target, &shipped, &folder)?;
    Ok(Packages { wheel, archive })
}

/// Our licence, and those of the crates in the binary.
fn write_licences(shell: &Shell, target: &str) -> Result<()> {
    shell.copy_file("LICENSE", shell.create_dir(LICENCES)?)?;
    let about = cmd!(shell, "cargo-about generate xtask/notices/about.hbs --locked --fail")
        .args(["--config", "xtask/notices/about.toml", "--target", target])
        .args(["--manifest-path", "crates/gridlab/Cargo.toml"])
        .args(["--output-file", &format!("{LICENCES}/NOTICES.txt")]);
    about
        .run()
        .context("no licences; `cargo install --locked --features cli cargo-about` gets the tool")
}

/// Builds the command, and puts its wheel in `folder`.
fn wheel(shell: &Shell, target: &str, folder: &Path) -> Result<PathBuf> {
    // maturin chooses the wheel's name, so it gets an empty folder to write to.
    let out = shell.create_temp_dir()?;
    let mut maturin = cmd!(shell, "maturin build --release --locked --target {target}")
        .args(["--manifest-path", "crates/gridlab/Cargo.toml", "--out"])
        .arg(out.path());
    if target.contains("-linux-gnu") {
        // zig links against glibc 2.17. Otherwise the command needs one as new as this machine's.
        maturin = maturin.args(["--zig", "--compatibility", "manylinux2014"]);
    }
    maturin.run().context("no wheel; `pip install maturin ziglang` gets the tools")?;
    let built = shell.read_dir(out.path())?.pop().context("maturin wrote no wheel")?;
    shell.copy_file(&built, folder)?;
    Ok(folder.join(built.strip_prefix(out.path())?))
}

/// Packs the `shipped` binary, the manual and the licences into `folder`.
fn archive(shell: &Shell, target: &str, shipped: &Path, folder: &Path) -> Result<PathBuf> {
    let name = format!("gridlab-{}-{target}", env!("CARGO_PKG_VERSION"));
    let staging = shell.create_temp_dir()?;
    let contents = shell.create_dir(staging.path().join(&name))?;
    shell.copy_file(shipped, &contents)?;
    shell.copy_file("README.md", &contents)?;
    for licence in shell.read_dir(LICENCES)? {
        shell.copy_file(licence, &contents)?;
    }
    for page in files_below(shell, "docs".as_ref())? {
        let copy = contents.join(page.strip_prefix(shell.current_dir())?);
        shell.write_file(copy, shell.read_binary_file(&page)?)?;
    }

    let is_zip = target.contains("windows");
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
