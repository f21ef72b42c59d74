//! `cargo xtask remove` and `rename`, on a copy of the workspace.

use xshell::{Shell, cmd};

use crate::walk_through::blocks;
use crate::{built_copy, copy_workspace, files, prebuilt_xtask};

fn assert_succeeds(shell: &Shell, arguments: &str) {
    let (status, text) = prebuilt_xtask(shell, arguments);
    assert_eq!(status, 0, "{arguments}: {text}");
}

fn assert_refused(shell: &Shell, arguments: &str, reason: &str) {
    let before = files(&shell.current_dir());
    let (status, text) = prebuilt_xtask(shell, arguments);
    assert!(status == 2 && text.contains(reason), "{arguments}: {text}");
    assert!(files(&shell.current_dir()) == before, "{arguments}");
}

#[test]
fn remove_undoes_new_and_takes_nothing_else() {
    let copy = Shell::new().unwrap().create_temp_dir().unwrap();
    let shell = copy_workspace(copy.path());
    let before = files(copy.path());
    assert_succeeds(&shell, "new on-trial --number 99999");
    assert_refused(&shell, "remove on-trial", "--force");
    assert_refused(&shell, "remove grid-core --force", "there is no problem");
    assert_refused(&shell, "remove cheese --force", "first take cheese out of");
    assert_succeeds(&shell, "remove 99999 --force");
    assert!(files(copy.path()) == before && !shell.path_exists("crates/on-trial"));
}

#[test]
#[ignore = "needs git"]
fn only_what_is_committed_goes_without_force() {
    let copy = Shell::new().unwrap().create_temp_dir().unwrap();
    let shell = copy_workspace(copy.path());
    let git = |words: &str| shell.cmd("git").args(words.split(' ')).read().unwrap();
    let before = files(copy.path());
    git("init --quiet");
    shell.write_file(".gitignore", "*.log").unwrap();
    assert_succeeds(&shell, "new on-trial");
    assert_refused(&shell, "remove on-trial", "crates/on-trial/src/solver.rs");
    git("add --all");
    assert_refused(&shell, "remove on-trial", "crates/on-trial/src/solver.rs");
    git("-c user.name=a -c user.email=a@b -c commit.gpgsign=false commit --message=all");

    for file in ["notes.txt", "ignored.log", "problem.toml"] {
        let path = format!("crates/on-trial/{file}");
        shell.write_file(&path, "mine").unwrap();
        assert_refused(&shell, "remove on-trial", &path);
        shell.remove_path(path).unwrap();
    }
    git("restore crates");
    assert_succeeds(&shell, "remove on-trial");
    assert!(files(copy.path()) == before);
}

#[test]
#[ignore = "builds a crate, and needs bash and perl"]
fn a_crate_with_hyphens_is_renamed_and_the_manuals_recipe_mends_a_deletion() {
    let (shell, _guard) = &built_copy();
    let before = files(&shell.current_dir());

    assert_succeeds(shell, "new oldname");
    shell.remove_path("crates/oldname").unwrap();
    let script = blocks("sh")[2].replace("coastline", "oldname");
    cmd!(shell, "bash -ec {script}").run().unwrap();
    assert!(files(&shell.current_dir()) == before);

    assert_succeeds(shell, "new sea-ice");
    assert_refused(shell, "rename sea-ice pool", "is taken");
    assert_refused(shell, "rename cheese brie", "first take cheese out of");
    assert_succeeds(shell, "rename sea-ice ice");
    assert_succeeds(shell, "rename ice pack-ice");
    let renamed = files(&shell.current_dir());
    assert_succeeds(shell, "remove pack-ice --force");
    assert_succeeds(shell, "new pack-ice");
    assert!(files(&shell.current_dir()) == renamed, "it is as if it had always had that name");
    cmd!(shell, "cargo clippy --locked -p pack-ice --all-targets -- --deny warnings")
        .run()
        .unwrap();
    assert_succeeds(shell, "remove pack-ice --force");
    assert!(files(&shell.current_dir()) == before);
}
