//! `cargo xtask ci`: every check. It stops at the first that fails.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::dist::Packages;
use crate::workspace::files_below;
use crate::{Arguments, Status, Workspace, bundle, dist, samples};

pub fn run(workspace: &Workspace) -> Result<Status> {
    let shell = &workspace.shell;
    // `cargo fmt` cannot find these, because a macro declares their modules.
    let mut catalogue = files_below(shell, &workspace.crate_folder("catalogue/problems"))?;
    catalogue.retain(|file| file.extension() == Some("rs".as_ref()));
    let checks = [
        cmd!(shell, "cargo fmt --all --check"),
        cmd!(shell, "rustfmt --edition 2024 --check {catalogue...}").quiet(),
        cmd!(shell, "actionlint .github/workflows/ci.yml"),
        cmd!(shell, "cargo check --workspace --locked"),
        cmd!(shell, "cargo clippy --package grid-core --no-default-features -- --deny warnings"),
        cmd!(shell, "cargo doc --package grid-core --no-default-features --no-deps")
            .env("RUSTDOCFLAGS", "--deny warnings"),
        cmd!(shell, "cargo clippy --workspace --all-targets -- --deny warnings"),
        cmd!(shell, "cargo doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"),
        cmd!(shell, "cargo test --workspace --no-run"),
        cmd!(shell, "cargo test --workspace --exclude catalogue --lib")
            .env("GRIDLAB_PORTABLE", "1"),
        cmd!(shell, "cargo test --workspace --bench '*'"),
    ];
    let checked = checks.iter().try_for_each(|check| Ok(check.run()?));
    if let Err(error) = checked.and_then(|()| run_tests(workspace)) {
        eprintln!("error: {error:#}");
        return Ok(Status::Failed);
    }
    samples::run(workspace, Arguments::new(&[]))
}

/// All must be built by now, because the tasks' tests start by copying from `target/debug`.
fn run_tests(workspace: &Workspace) -> Result<()> {
    let shell = &workspace.shell;
    let older_kernel = workspace.target_folder().join("debug/examples/older_kernel");
    let sandbox_tests = ["cargo", "test", "--workspace", "--test", "cli", "--", "sandbox::"];
    let tests = [
        cmd!(shell, "cargo test --workspace").env("INSTA_UPDATE", "no"),
        // Linux 5.15 has the first version of Landlock, 6.8 the fourth, and some kernels none.
        cmd!(shell, "{older_kernel} 1 {sandbox_tests...} --include-ignored"),
        cmd!(shell, "{older_kernel} 4 {sandbox_tests...}"),
        cmd!(shell, "{older_kernel} 0 {sandbox_tests...}"),
    ];
    // These take turns at one copy of the workspace, which leaves a core free for the others.
    let tasks = cmd!(shell, "cargo test --workspace --test tasks -- --ignored");
    let mut tasks = std::process::Command::from(tasks).spawn()?;
    let others = tests.iter().try_for_each(|test| Ok(test.run()?));
    let others = others.and_then(|()| check_what_ships(workspace));
    ensure!(tasks.wait()?.success(), "a test of the tasks failed");
    others?;
    Ok(cmd!(shell, "cargo test --workspace --exclude xtask --test '*' -- --ignored").run()?)
}

/// Tries the archive, the wheel and the bundles outside the checkout.
fn check_what_ships(workspace: &Workspace) -> Result<()> {
    // This is a test of the packing, and optimising the command would take minutes.
    let unoptimised = workspace.shell.push_env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    let Packages { wheel, archive } = dist::packages(workspace, None)?;
    drop(unoptimised);
    let folder = workspace.shell.create_temp_dir()?;
    let shell = workspace.shell.clone();
    shell.change_dir(folder.path());
    cmd!(shell, "tar -xzf {archive} --strip-components=1").run()?;
    check_wheel(&shell, &wheel)?;
    check_bundles(workspace, &shell)
}

/// The wheel holds what the unpacked archive does, and finds the README's bug without Rust.
fn check_wheel(shell: &Shell, wheel: &Path) -> Result<()> {
    cmd!(shell, "python3 -m venv venv").run()?;
    let venv = shell.current_dir().join("venv");
    let bin = venv.join("bin");
    cmd!(shell, "{bin}/pip install --quiet --no-index {wheel}").env("PATH", &bin).run()?;
    let installed = files_below(shell, &venv)?;
    for name in ["gridlab", "LICENSE", "NOTICES.txt"] {
        let packed = shell.read_binary_file(name)?;
        let is_same = |file: &PathBuf| fs::read(file).is_ok_and(|bytes| bytes == packed);
        let is_there = installed.iter().filter(|file| file.ends_with(name)).any(is_same);
        ensure!(is_there, "the wheel lacks the archive's {name}");
    }
    ensure!(shell.read_file("NOTICES.txt")?.contains("itertools"), "the notices name no crate");

    let check = cmd!(shell, "{bin}/gridlab check 7576 docs/tomato/mine.py").env("PATH", &bin);
    let report = check.ignore_status().read()?;
    ensure!(
        report.contains("wrong answer on example-1 (3 x 5), shrunk"),
        "no bug found:\n{report}"
    );
    Ok(())
}

/// gridlab judges each problem's bundle.
fn check_bundles(workspace: &Workspace, shell: &Shell) -> Result<()> {
    let old_rustc = std::env::var("GRIDLAB_RUSTC_1_73")
        .context("name Rust 1.73's rustc in GRIDLAB_RUSTC_1_73, as .ci/run does")?;
    let with_itertools = ["laboratory", "chicken-delivery", "chessboard-repaint"];
    let catalogue = with_itertools.map(|name| workspace.catalogue_problem(name).context(name));
    for problem in workspace.problems(&[])?.into_iter().map(Ok).chain(catalogue) {
        let problem = problem?;
        for solver in
            ["solver", "textbook"].into_iter().filter(|name| problem.source(name).is_some())
        {
            let source = bundle::source(workspace, &problem, solver)?;
            let most_bytes = if solver == "textbook" { 32_000 } else { 48_000 };
            // Those are the manual's figures, which say nothing of a crate that a user has added.
            let is_ours = ["sandcastle", "cheese", "pool"].contains(&&*problem.name);
            ensure!(!is_ours || source.len() < most_bytes, "{}'s bundle has grown", problem.name);
            shell.write_file("main.rs", source)?;
            cmd!(shell, "rustc --edition 2021 --emit=metadata --deny warnings main.rs").run()?;
            cmd!(shell, "{old_rustc} --edition 2021 -O -C linker=cc main.rs").run()?;
            let gridlab = workspace.target_folder().join("debug/gridlab");
            // gridlab knows a practice crate only by its number, as the catalogue's problem.
            let wanted = problem.number.as_ref().unwrap_or(&problem.name);
            cmd!(shell, "{gridlab} check {wanted} --cases 20 -- ./main").run()?;
        }
    }
    Ok(())
}
