//! `cargo xtask ci`: every check. It stops at the first that fails.

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::workspace::files_below;
use crate::{Arguments, Outcome, Workspace, bundle, dist, samples};

pub fn run(workspace: &Workspace) -> Result<Outcome> {
    let shell = &workspace.shell;
    // `cargo fmt` cannot find these, because a macro declares their modules.
    let mut catalogue = files_below(shell, &workspace.crate_folder("catalogue/problems"))?;
    catalogue.retain(|file| file.extension() == Some("rs".as_ref()));
    let checks = [
        cmd!(shell, "cargo fmt --all --check"),
        cmd!(shell, "rustfmt --edition 2024 --check {catalogue...}").quiet(),
        cmd!(shell, "cargo check --workspace --locked"),
        cmd!(shell, "cargo clippy --package grid-core --no-default-features -- --deny warnings"),
        cmd!(shell, "cargo doc --package grid-core --no-default-features --no-deps")
            .env("RUSTDOCFLAGS", "--deny warnings"),
        cmd!(shell, "cargo clippy --workspace --all-targets -- --deny warnings"),
        cmd!(shell, "cargo doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"),
        cmd!(shell, "cargo test --workspace").env("INSTA_UPDATE", "no"),
        cmd!(shell, "cargo test --package sandcastle --lib").env("GRIDLAB_PORTABLE", "1"),
        cmd!(shell, "cargo test --workspace --bench '*'"),
        cmd!(shell, "cargo test --workspace --test '*' -- --ignored"),
    ];
    let checked = checks.iter().try_for_each(|check| Ok(check.run()?));
    if let Err(error) = checked.and_then(|()| check_what_ships(workspace)) {
        eprintln!("error: {error:#}");
        return Ok(Outcome::Failed);
    }
    samples::run(workspace, Arguments::new(&[]))
}

/// Outside the checkout, the command from the archive judges each problem's bundle.
fn check_what_ships(workspace: &Workspace) -> Result<()> {
    let archive = dist::archive(workspace, None)?;
    let old_rustc = std::env::var("GRIDLAB_RUSTC_1_73")
        .context("name Rust 1.73's rustc in GRIDLAB_RUSTC_1_73, as .ci/run does")?;
    let folder = workspace.shell.create_temp_dir()?;
    let shell = workspace.shell.clone();
    shell.change_dir(folder.path());
    cmd!(shell, "tar -xzf {archive} --strip-components=1").run()?;
    if cfg!(target_os = "linux") {
        let headers = cmd!(shell, "readelf --dynamic gridlab").read()?;
        ensure!(!headers.contains("NEEDED"), "the archive's command needs shared libraries");
    }
    let with_itertools = ["laboratory", "chicken-delivery", "chessboard-repaint"];
    let catalogue = with_itertools.map(|name| workspace.catalogue_problem(name).context(name));
    for problem in workspace.problems(&[])?.into_iter().map(Ok).chain(catalogue) {
        let problem = problem?;
        let lib = problem.source("lib").map(|lib| lib.replace("pub mod", "mod"));
        for solver in
            ["solver", "textbook"].into_iter().filter(|name| problem.source(name).is_some())
        {
            shell.write_file("main.rs", bundle::source(workspace, &problem, solver)?)?;
            cmd!(shell, "rustc --edition 2021 -O --deny warnings main.rs").run()?;
            let mark = format!("#[clippy::msrv = \"1.73\"]\nmod {solver};");
            if lib.as_ref().is_none_or(|lib| lib.contains(&mark)) {
                cmd!(shell, "{old_rustc} --edition 2021 -O -C linker=cc main.rs").run()?;
            }
            let gridlab = folder.path().join("gridlab");
            // gridlab knows a practice crate only by its number, as the catalogue's problem.
            let wanted = problem.number.as_ref().unwrap_or(&problem.name);
            cmd!(shell, "{gridlab} check {wanted} -- ./main").run()?;
        }
    }
    Ok(())
}
