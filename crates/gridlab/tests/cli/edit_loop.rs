//! What helps between one edit and the next: saved failures, one's own inputs, and one's own prints.

use crate::{Folder, text};

#[test]
fn saved_failures_run_first_unless_they_are_illegal() {
    let folder = Folder::new()
        .with("pool-fail-1.in", "3 3\n999\n919\n999\n")
        .with("pool-fail-2.in", "1 1\n0\n");
    let record = folder.record("pool -- actor say:15");
    assert!(record["cases"] == 1 && record["verdict"] == "WA", "{record}");
    let output = folder.run("check pool --cases 0 -- actor say:0");
    assert!(text(&output.stdout).contains("wrong answer on pool-fail-"), "{output:?}");

    let folder = Folder::new().with("pool-fail-1.in", "3 3\n999\n919\n999\n");
    let output = folder.run("check pool --cases 0 -- actor say:8");
    assert!(text(&output.stderr).contains("passes the failures that were saved"), "{output:?}");
}

#[test]
fn input_takes_folders_and_may_be_repeated() {
    let folder = Folder::new()
        .with("flat.in", "1 1\n5\n")
        .with("forum/a.txt", "1 2\n55\n")
        .with("forum/a.out", "0")
        .with("forum/b.in", "3 3\n999\n919\n999\n");
    let record = folder.record("pool --input flat.in --input forum -- actor say:0");
    let path = record["counterexample"]["path"].as_str().unwrap();
    assert!(record["cases"] == 3 && path.ends_with("b.in"), "{record}");
    assert!(
        folder.stdout("check pool --input flat.in -- actor say:0").ends_with("Its output:\n  0\n")
    );
}

#[test]
#[cfg(unix)]
fn prints_are_shown_from_their_start_and_line_by_line() {
    let folder = Folder::new()
        .with("a.sh", "seq 100 140 >&2; echo first; echo second")
        .with("a.in", "3 3\n999\n919\n999\n");
    let report = text(&folder.run("check pool --input a.in -- sh a.sh").stdout);
    assert!(report.contains("  got       first\n            second\n"), "{report}");
    assert!(report.contains("It wrote to stderr:\n  100\n"), "{report}");
    assert!(report.contains("  140\n\nWhat should happen:\n"), "{report}");
}

#[test]
fn a_saved_failure_is_read_as_an_input_is_or_else_named() {
    let folder = Folder::new().with("pool-fail-1.in", "# my bug\r\n3 3\r\n999\r\n919\r\n999\r\n");
    let record = folder.record("pool --skip-hard -- actor say:15");
    assert!(record["cases"] == 1 && record["verdict"] == "WA", "{record}");

    let folder = Folder::new()
        .with("pool-fail-1.in", "3 3\n999\n919\n999\n")
        .with("pool-fail-2.in", "3 3\n999\n")
        .with("pool-fail-3.in", format!("1 51\n{}\n", "5".repeat(51)));
    let notes = text(&folder.run("check pool --cases 0 -- actor say:8").stderr);
    for piece in ["left out: pool-fail-2.in:", "left out: pool-fail-3.in:", "passes 1 of the"] {
        assert!(notes.contains(piece), "{notes}");
    }
}

#[test]
fn a_saved_trivial_failure_runs_last() {
    let empty = format!("37 41\n{}", ("0 ".repeat(40) + "0\n").repeat(37));
    let folder = Folder::new().with("cheese-fail-1.in", empty);
    let count = |folder: &Folder| {
        folder.record("cheese --cases 0 --skip-hard -- actor cheese-at-least:0")["cases"].as_u64()
    };
    assert_eq!(count(&folder), count(&Folder::new()).map(|cases| cases + 1));
}
