//! The manual's page on adding a problem, followed step by step.

use xshell::{Shell, cmd};

use crate::{assert_says, built_copy, files, xtask};

/// The contents of the manual's code blocks in this language.
pub fn blocks(language: &str) -> Vec<&'static str> {
    let page = include_str!("../../../docs/adding-a-problem.md");
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn assert_is_tidy(shell: &Shell) {
    cmd!(shell, "cargo fmt --all --check").run().unwrap();
    cmd!(shell, "cargo clippy --locked -p walk-through --all-targets -- --deny warnings")
        .run()
        .unwrap();
    let bundle = cmd!(shell, "cargo xtask bundle walk-through").read().unwrap();
    assert!(bundle.len() < 32_000, "{} bytes", bundle.len());
}

/// Follows the manual's section on extras, and plants a bug in each further solver.
fn give_it_every_extra(shell: &Shell, solver: &str) {
    let path = |file: &str| format!("crates/walk-through/{file}");
    let write = |file: &str, text: &str| shell.write_file(path(file), text).unwrap();
    let plain_lib = shell.read_file(path("src/lib.rs")).unwrap();
    let [_, calls, shapes, mistakes, ..] = blocks("rust")[..] else {
        panic!("the manual has changed")
    };
    write("src/textbook.rs", solver);
    write("src/reference.rs", solver);
    assert_says(shell, "samples 99999", 1, &calls.lines().take(2).collect::<Vec<_>>());

    write("src/shapes.rs", shapes);
    write("src/mistakes.rs", mistakes);
    let modules = "mod mistakes;\nmod reference;\nmod shapes;\nmod textbook;\nmod solver;";
    let lib = plain_lib.replace("mod solver;", modules);
    write("src/lib.rs", &format!("{}{calls};", lib.trim_end().trim_end_matches(';')));
    let tests = shell.read_file(path("tests/walk-through.rs")).unwrap();
    write("tests/walk-through.rs", &tests.replace("!(PROBLEM);", "!(PROBLEM, large_snapshots);"));
    assert_says(shell, "snapshots 99999 --accept", 0, &["reef 10x10: answer "]);
    cmd!(shell, "cargo test -p walk-through").run().unwrap();

    for method in ["textbook", "reference"] {
        write(&format!("src/{method}.rs"), &solver.replace(">= 2", ">= 1"));
    }
    assert_says(shell, "samples 99999", 1, &["FAILED: textbook, reference"]);
    assert_says(shell, "bundle 99999 --textbook", 2, &["example-1: src/textbook.rs"]);

    write("src/lib.rs", &plain_lib);
    shell.remove_path(path("src/textbook.rs")).unwrap();
    shell.remove_path(path("src/reference.rs")).unwrap();
}

/// One test, because all its parts share one copy of the workspace and its build.
#[test]
#[ignore = "builds the whole workspace again"]
fn the_manuals_walk_through_works() {
    let (shell, _guard) = &built_copy();
    // Under another name and number, in case the owner has followed the manual.
    let renamed = |text: &str| text.replace("coastline", "walk-through").replace("5212", "99999");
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
    assert_says(
        shell,
        "snapshots 99999",
        1,
        &["example-1, src/solver.rs: a new snapshot", "after"],
    );
    let output = run_block(1);
    let explained = renamed(blocks("console")[0]);
    for piece in ["1 passed, 0 failed", " 10x10 |", "main.rs  AC", explained.trim_end()] {
        assert!(output.contains(piece), "{piece}: {output}");
    }
    assert_is_tidy(shell);
    assert_says(shell, "snapshots 99999", 0, &["No snapshot has changed"]);
    assert!(
        files(&shell.current_dir()).keys().all(|path| path.extension() != Some("new".as_ref()))
    );

    assert_says(shell, "bench 99999 --baseline never-saved", 2, &["no baseline", "save it again"]);
    assert_says(shell, "bench 99999 --save-baseline old -- blob", 0, &["report/index.html"]);
    let (status, table) = xtask(shell, "bench 99999 --baseline old -- blob");
    let row = table.lines().find(|line| line.contains("| solver |")).expect(&table);
    assert!(status == 0 && crate::times_in(row).len() == 2, "{table}");

    assert_says(shell, "bench 99999 -- blub", 2, &["no bench matches", " blob, "]);

    give_it_every_extra(shell, solver);

    write("samples/example-1.out", "XXX\nXXX\n");
    assert_says(
        shell,
        "samples 99999 --sample example-1",
        1,
        &["src/solver.rs gives another", "at line 2,"],
    );
    write("src/solver.rs", &solver.replace("use grid_core", "use grid_task::Task;\nuse grid_core"));
    assert_says(shell, "bundle 99999", 2, &["but no other crate"]);
    write("src/solver.rs", "oops");
    assert_says(
        shell,
        "samples 99999 cheese",
        1,
        &["does not compile", "passed, 1 failed", "hole-opens"],
    );
}

#[test]
#[ignore = "builds the whole workspace again"]
fn the_manuals_traced_problem_works() {
    let (shell, _guard) = &built_copy();
    let write = |file: &str, text: &str| {
        shell
            .write_file(format!("crates/on-trial/{file}"), text.replace("skyline", "on-trial"))
            .unwrap();
    };
    let [.., input, solver, lib] = blocks("rust")[..] else { panic!("the manual has changed") };
    assert_says(shell, "new on-trial", 0, &[]);
    write(
        "problem.toml",
        &blocks("toml")[0].replace("5212", "99999").replace("\". X\"\npacked = true", "\"0..99\""),
    );
    write("samples/example-1.in", "2 3\n1 20 3\n5 4 6\n");
    write("samples/example-1.out", "4\n");
    write("src/input.rs", input);
    write("src/solver.rs", solver);
    write("src/lib.rs", lib);
    assert_says(shell, "snapshots on-trial --accept", 0, &["answer: 4", "trace"]);
    assert_says(shell, "bundle on-trial", 0, &["fn main"]);

    let shape = r#".with_shapes(&[grid_core::Shape::new("flat", "", |size, _| {
        format!("{} {}\n{}", size.rows(), size.cols(), Grid::filled(size, 7).spaced())
    })]).without_general_shapes().with_hard_inputs"#;
    let reference =
        "const REFERENCE: Option<SolveAndTrace<Self>> = Some(Self::SOLVER); const SOLVER";
    write(
        "src/lib.rs",
        &lib.replace(".with_hard_inputs", shape).replace("const SOLVER", reference),
    );
    let tests = shell.read_file("crates/on-trial/tests/on-trial.rs").unwrap();
    let test_with = |extras: &str| {
        write(
            "tests/on-trial.rs",
            &tests.replace("!(PROBLEM);", &format!("!(PROBLEM, {extras});")),
        );
        assert_says(shell, "snapshots on-trial --accept", 0, &[]);
        cmd!(shell, "cargo test -p on-trial").ignore_status().read().unwrap()
    };
    let report = test_with("traces, large_snapshots");
    assert!(report.contains("references_trace ... ok") && !report.contains("FAILED"), "{report}");
    assert!(test_with("turning").contains("another trace for the turned grid"));
}
