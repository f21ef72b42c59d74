//! Each daily job must make a planted bug plain from its own output.

use xshell::Shell;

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
fn a_seeded_grid_shows_what_the_samples_miss_whatever_insta_is_told() {
    let (shell, _guard) = &built_copy();
    plant(shell, "crates/cheese/src/solver.rs", "(a & b) | (c & d) |", "(a & b) |");
    shell.set_var("INSTA_PENDING_DIR", shell.current_dir().join("elsewhere"));
    shell.set_var("INSTA_UPDATE", "always");
    shell.set_var("INSTA_FORCE_PASS", "1");
    let pieces = ["cheese, seeded-", "src/solver.rs: the answer", "at row", "[*]", "[#]"];
    assert_says(shell, "snapshots cheese", 1, &pieces);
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
    assert!(row.contains("slower") && text.contains("Measuring pool/bowl"), "{text}");
    assert!(!text.contains("Performance has"), "{text}");
}
