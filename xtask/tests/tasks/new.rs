//! `cargo xtask new`, on a copy of the workspace.

use std::process::Command;

use xshell::{Shell, cmd};

use crate::{assert_says, built_copy, copy_workspace, files};

#[test]
fn a_refusal_changes_nothing() {
    let copy = Shell::new().unwrap().create_temp_dir().unwrap();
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

/// The contents of the manual's code blocks in this language.
fn blocks(language: &str) -> Vec<&'static str> {
    let page = include_str!("../../../docs/adding-a-problem.md");
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn assert_is_tidy(shell: &Shell) {
    cmd!(shell, "cargo fmt --all --check").run().unwrap();
    cmd!(shell, "cargo clippy --locked -p walk-through --all-targets -- --deny warnings")
        .run()
        .unwrap();
    let bundle = cmd!(shell, "cargo xtask bundle 99999").read().unwrap();
    assert!(bundle.len() < 32_000, "{} bytes", bundle.len());
}

/// One test, because all its parts share one copy of the workspace and its build.
#[test]
#[ignore = "builds the whole workspace again"]
fn the_manuals_walk_through_works() {
    let (shell, _guard) = &built_copy();
    // Under another name and number, in case the owner has followed the manual.
    let renamed = |text: &str| text.replace("iceberg", "walk-through").replace("2573", "99999");
    let run_block = |nth: usize| {
        let script = renamed(blocks("sh")[nth]);
        cmd!(shell, "sh -ec {script}").read().unwrap()
    };
    let write = |file: &str, text: &str| {
        shell.write_file(format!("crates/walk-through/{file}"), renamed(text)).unwrap();
    };

    run_block(0);
    cmd!(shell, "cargo test -p walk-through").run().unwrap();
    assert_is_tidy(shell);

    let solver = blocks("rust")[0];
    write("problem.toml", blocks("toml")[0]);
    write("src/solver.rs", solver);
    write("samples/example-1.in", blocks("text")[0]);
    write("samples/example-1.out", blocks("text")[1]);
    assert_says(shell, "snapshots 99999", 1, &["the answer was 7 and is now 2"]);
    let output = run_block(1);
    for piece in ["1 passed, 0 failed", "09370    06140    03010", "| 300x300 |", "main.rs  AC"] {
        assert!(output.contains(piece), "{piece}: {output}");
    }
    assert_is_tidy(shell);
    assert_says(shell, "snapshots 99999", 0, &["No snapshot has changed"]);
    assert!(
        files(&shell.current_dir()).keys().all(|path| path.extension() != Some("new".as_ref()))
    );

    assert_says(shell, "bench 99999 --baseline never-saved", 2, &["there is no baseline"]);
    assert_says(shell, "bench 99999 --save-baseline old -- blob", 0, &["report/index.html"]);
    assert_says(shell, "bench 99999 --baseline old -- blob", 0, &["before", "%, "]);

    assert_says(shell, "bench 99999 --save-baseline base", 2, &["every plain run overwrites"]);

    write("samples/example-1.out", "3");
    assert_says(
        shell,
        "samples 99999 --sample example-1",
        1,
        &["src/solver.rs gives 2, expected 3"],
    );
    write(
        "src/solver.rs",
        &solver.replace("use grid_core", "use itertools::Itertools;\nuse grid_core"),
    );
    assert_says(shell, "bundle 99999", 2, &["not itertools"]);
    write("src/solver.rs", "oops");
    assert_says(
        shell,
        "samples 99999 cheese",
        1,
        &["does not compile", "passed, 1 failed", "hole-opens"],
    );
}

#[test]
#[ignore = "compiles each bundle"]
fn the_bundles_stay_small() {
    for problem in ["sandcastle", "cheese", "pool"] {
        for (flag, most) in [(None, 48_000), (Some("--textbook"), 32_000)] {
            let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
                .args(["bundle", problem])
                .args(flag)
                .output()
                .unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            assert!(
                output.stdout.len() < most,
                "{problem} {flag:?}: {} bytes",
                output.stdout.len()
            );
        }
    }
}
