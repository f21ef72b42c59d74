//! `cargo xtask ci`: every check, quickest first. It stops at the first that fails.

use anyhow::Result;
use xshell::cmd;

use crate::{Outcome, Workspace, samples};

pub fn run(workspace: &Workspace) -> Result<Outcome> {
    let shell = &workspace.shell;
    let checks = [
        cmd!(shell, "cargo fmt --all --check"),
        cmd!(shell, "cargo check --workspace --locked"),
        cmd!(shell, "cargo clippy --workspace --all-targets -- --deny warnings"),
        cmd!(shell, "cargo doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"),
        cmd!(shell, "cargo test --workspace").env("INSTA_UPDATE", "no"),
        cmd!(shell, "cargo test --workspace --lib").env("GRIDLAB_PORTABLE", "1"),
        cmd!(shell, "cargo test --workspace --bench '*'"),
    ];
    for check in checks {
        if let Err(error) = check.run() {
            eprintln!("error: {error}");
            return Ok(Outcome::Failed);
        }
    }
    samples::run(workspace, &[])
}
