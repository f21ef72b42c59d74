//! `cargo xtask new`, on a copy of the workspace.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xshell::{Shell, cmd};

/// Every file below `root` that is not built or version control's, by its relative path.
fn files(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let top = [".cargo", ".rustfmt.toml", "Cargo.lock", "Cargo.toml", "crates", "xtask"];
    let (mut found, mut pending) = (BTreeMap::new(), top.map(|name| root.join(name)).to_vec());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            found.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap());
        }
    }
    found
}

fn copy_workspace(to: &Path) -> Shell {
    let shell = Shell::new().unwrap();
    shell.change_dir(to);
    for (path, bytes) in files(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()) {
        shell.write_file(path, bytes).unwrap();
    }
    shell
}

#[test]
fn a_refusal_changes_nothing() {
    let copy = tempfile::tempdir().unwrap();
    let shell = copy_workspace(copy.path());
    let assert_refused = |name: &str| {
        let before = files(copy.path());
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(["new", name]).env("CARGO_MANIFEST_DIR", copy.path().join("xtask"));
        assert_eq!(xtask.output().unwrap().status.code(), Some(2), "{name:?}");
        assert!(files(copy.path()) == before, "{name:?}");
    };
    for name in [
        "",
        "Maze",
        "2048",
        "a b",
        "../up",
        "a--b",
        "미로",
        "match",
        "std",
        "pool",
        "grid_core",
        "itertools",
    ] {
        assert_refused(name);
    }
    // A good name, but the registration fails halfway.
    shell.write_file("crates/gridlab/src/problems.rs", "").unwrap();
    assert_refused("fourth-problem-on-trial");
}

#[test]
#[ignore = "builds the whole workspace again"]
fn a_new_problem_works_without_an_edit() {
    // A fixed place, so that the dependencies need building only once.
    let place = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let _ = fs::remove_dir_all(place.join("workspace"));
    let shell = copy_workspace(&place.join("workspace"));
    shell.set_var("CARGO_TARGET_DIR", place.join("workspace-target"));
    shell.set_var("INSTA_UPDATE", "no");

    let name = "fourth-problem-on-trial";
    cmd!(shell, "cargo xtask new {name}").run().unwrap();
    cmd!(shell, "cargo fmt --all --check").run().unwrap();
    cmd!(shell, "cargo clippy --locked --package {name} --all-targets -- --deny warnings")
        .run()
        .unwrap();
    cmd!(shell, "cargo test --package {name} --package gridlab").run().unwrap();
    cmd!(shell, "cargo test --package {name} --bench {name}").run().unwrap();
    assert!(
        cmd!(shell, "cargo xtask samples {name}").read().unwrap().ends_with("1 passed, 0 failed")
    );

    shell.write_file("main.rs", cmd!(shell, "cargo xtask bundle {name}").read().unwrap()).unwrap();
    cmd!(shell, "cargo run --package gridlab -- check {name} main.rs").run().unwrap();
    let story =
        cmd!(shell, "cargo run --package gridlab -- explain {name} --sample example-1").read();
    assert!(story.unwrap().contains("step 2"));
}
