//! Each daily job must make a planted bug plain from its own output.

use xshell::{Shell, cmd};

use crate::{assert_says, built_copy, files, xtask};

fn plant(shell: &Shell, file: &str, right: &str, wrong: &str) {
    let text = shell.read_file(file).unwrap();
    assert!(text.contains(right), "{file} has no {right}");
    shell.write_file(file, text.replacen(right, wrong, 1)).unwrap();
}

#[test]
#[ignore = "builds the workspace again"]
fn a_wrong_textbook_solver_is_named_and_never_accepted() {
    let (shell, _guard) = &built_copy();
    plant(shell, "crates/sandcastle/src/textbook.rs", "pop_front", "pop_back");
    assert_says(
        shell,
        "samples sandcastle",
        1,
        &["FAILED: textbook", "example-1: src/textbook.rs"],
    );
    let before = files(&shell.current_dir());
    let pieces = ["example-1, src/textbook.rs: the answer was 3", "but its .out file says 3"];
    assert_says(shell, "snapshots sandcastle --accept", 1, &pieces);
    assert!(files(&shell.current_dir()) == before);
}

#[test]
#[ignore = "builds the workspace again"]
fn a_seeded_grid_shows_a_bug_whatever_insta_is_told() {
    let (shell, _guard) = &built_copy();
    plant(shell, "crates/cheese/src/solver.rs", "(a & b) | (c & d) |", "(a & b) |");
    shell.set_var("INSTA_PENDING_DIR", shell.current_dir().join("elsewhere"));
    shell.set_var("INSTA_UPDATE", "always");
    shell.set_var("INSTA_FORCE_PASS", "1");
    let pieces = ["cheese, seeded-", "src/solver.rs: the answer", "at row", "[*]", "[#]"];
    assert_says(shell, "snapshots cheese --full", 1, &pieces);
}

#[test]
#[ignore = "builds the workspace again"]
fn every_daily_job_points_at_the_wrong_solver_and_at_no_other() {
    let (shell, _guard) = &built_copy();
    plant(shell, "crates/cheese/src/solver.rs", "(a & b) | (c & d) |", "(a & b) |");
    assert_says(shell, "samples cheese", 1, &["left-and-right-are-two-sides: src/solver.rs"]);
    let report = cmd!(shell, "cargo test -p cheese").ignore_status().read().unwrap();
    assert!(report.lines().count() < 170 && report.contains("src/solver.rs"), "{report}");
    assert!(
        !report.contains("src/textbook.rs") && !report.contains("src/reference.rs"),
        "{report}"
    );

    let stale = "crates/cheese/tests/snapshots/steps@example-1.snap.new";
    shell.write_file(stale, "---\n---\nanswer: 99\n").unwrap();
    let (_, text) = xtask(shell, "snapshots cheese");
    assert_eq!(text.matches("solvers disagree").count(), 1, "{text}");
    assert!(!shell.path_exists(stale));
}

#[test]
#[ignore = "builds the workspace again"]
fn a_slower_textbook_solver_has_its_own_row() {
    let (shell, _guard) = &built_copy();
    assert_says(shell, "bench pool --save-baseline quick -- bowl/50x50", 0, &["a run"]);
    let slow =
        "(0..30).for_each(|_| drop(std::hint::black_box(trace(terrain)))); trace(terrain).cells()";
    plant(shell, "crates/pool/src/textbook.rs", "trace(terrain).cells()", slow);
    let (_, text) = xtask(shell, "bench pool --baseline quick -- bowl/50x50");
    let row = text.lines().find(|line| line.contains("| textbook |")).unwrap();
    // It does 31 times the work. No load on the machine hides that.
    let times = crate::times_in(row);
    assert!(times[1] > 4.0 * times[0] && text.contains("Measuring pool/bowl"), "{text}");
    assert!(row.contains("slower") && !text.contains("Performance has"), "{text}");
}

#[test]
#[ignore = "builds the workspace again"]
fn an_endless_loop_costs_one_time_out() {
    let (shell, _guard) = &built_copy();
    plant(shell, "crates/pool/src/solver/levels.rs", "level = next;", "");
    let (status, text) = xtask(shell, "samples pool");
    assert_eq!((status, text.matches("no answer within").count()), (1, 1), "{text}");
    assert!(text.contains("skipped: solver"), "{text}");
}

#[test]
#[ignore = "builds the workspace again"]
fn a_fault_in_grid_core_is_not_blamed_on_the_solvers() {
    let (shell, _guard) = &built_copy();
    let last_cell = "last.first().map(|&byte| notation.decode(byte))";
    plant(shell, "crates/grid-core/src/reader/clean.rs", last_cell, "last.first().map(|_| 1)");
    let (_, text) = xtask(shell, "samples cheese");
    assert_eq!(text.matches("the parser").count(), 1, "{text}");
    assert!(!text.contains("src/solver.rs"), "{text}");

    plant(
        shell,
        "crates/grid-core/src/portable/neighbours.rs",
        "(1, 0), (1, 1)]",
        "(1, 0), (1, -1)]",
    );
    for task in ["samples sandcastle", "snapshots sandcastle"] {
        assert_says(shell, task, 1, &["disagree", "a part of crates/grid-core"]);
    }
}

#[test]
#[ignore = "builds the workspace again"]
fn a_panic_in_grid_core_names_the_line_that_led_to_it() {
    let (shell, _guard) = &built_copy();
    let textbook = "crates/pool/src/textbook.rs";
    let outside = "std::hint::black_box(trace(terrain)[(0, 999)]); trace(terrain).cells()";
    plant(shell, textbook, "trace(terrain).cells()", outside);
    assert_says(shell, "samples pool", 1, &[&format!("panicked at {textbook}:")]);
}

#[test]
#[ignore = "builds the workspace again"]
fn the_snapshot_of_every_shape_reaches_what_small_grids_do_not() {
    let (shell, _guard) = &built_copy();
    let frontiers = "(vec![0_u32; 8 * limit], vec![0_u32; 8 * limit])";
    plant(
        shell,
        "crates/sandcastle/src/solver/front.rs",
        frontiers,
        &frontiers.replace("8 * ", ""),
    );
    assert_says(shell, "snapshots sandcastle", 1, &["front.rs:", "--size 60x60"]);
    plant(shell, "crates/pool/src/solver/radix_queue.rs", "bucket < 256", "bucket < 512");
    assert_says(
        shell,
        "snapshots pool",
        1,
        &[
            "every-shape, src/solver.rs",
            "after   terrain 60x60",
            "`depths`, at row",
            "smaller input",
        ],
    );
    let alarm = "air.set_alarm(tile);";
    plant(shell, "crates/cheese/src/solver.rs", alarm, &format!("if hour < 3 {{ {alarm} }}"));
    let pieces =
        ["src/textbook.rs still gives the stored steps", "at row", "[ *]", "smaller input"];
    assert_says(shell, "snapshots cheese --full", 1, &pieces);
}

#[test]
#[ignore = "builds the workspace again"]
fn a_partial_accept_says_what_it_left_out() {
    let (shell, _guard) = &built_copy();
    let snapshot = |name: &str| format!("crates/sandcastle/tests/snapshots/steps@{name}.snap");
    shell.remove_path(snapshot("example-1")).unwrap();
    shell.remove_path(snapshot("example-2")).unwrap();
    shell.write_file("crates/sandcastle/samples/example-1.out", "99\n").unwrap();

    assert_says(shell, "snapshots sandcastle", 1, &["Fix that first. 1 other snapshot(s)"]);
    let pieces = ["Accepted 1 snapshot(s).", "These were not saved:\n  sandcastle, example-1,"];
    assert_says(shell, "snapshots sandcastle --accept", 1, &pieces);
    assert!(!shell.path_exists(snapshot("example-1")) && shell.path_exists(snapshot("example-2")));
}
