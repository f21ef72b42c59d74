//! Exit status 0 means that all that the user named was judged.

use crate::{Folder, text};

fn folder() -> Folder {
    Folder::prebuilt()
        .with("flat.in", "1 1\n5\n")
        .with("a.rs", "say:0")
        .with("1113.rs", "say:0")
        .with("1113_test.rs", "say:0")
        .with("notes.md", "")
}

#[test]
fn a_missing_path_is_an_error_in_every_mode() {
    let folder = folder();
    for arguments in ["pool a.rs", "1113.rs", "--markdown 1113.rs", "--dry-run 1113.rs"] {
        let refusal = folder.refusal(&format!("check --input flat.in {arguments} typo.rs"));
        assert!(refusal.starts_with("error: typo.rs: "), "{refusal}");
    }
}

#[test]
fn a_file_beside_its_problem_must_be_judged() {
    for form in ["", "--markdown", "--json"] {
        let output = folder().run(&format!("check pool --input flat.in {form} a.rs notes.md"));
        assert_eq!(output.status.code(), Some(2));
        assert!(text(&output.stderr).starts_with("error: notes.md: expected a .c"), "{output:?}");
        let is_in_summary = text(&output.stdout).contains("not judged: notes.md: expected");
        assert_eq!(is_in_summary, form == "--markdown");
    }
}

#[test]
fn judging_nothing_is_an_error_except_in_a_pull_request() {
    let folder = folder();
    for files in ["a.rs notes.md", "1113_test.rs", "1113_test.rs notes.md"] {
        let refusal = folder.refusal(&format!("check {files}"));
        assert!(refusal.contains("nothing to judge; name the problem"), "{refusal}");
        let summary = folder.stdout(&format!("check --markdown {files}"));
        let listing = folder.stdout(&format!("check --dry-run {files}"));
        for file in files.split(' ') {
            assert!(summary.contains(&format!("not judged: {file}: ")), "{summary}");
            assert!(listing.contains(&format!("{file}: skipped: ")), "{listing}");
        }
    }
}

#[test]
fn a_problem_file_that_an_editor_renamed_is_named() {
    let folder = folder().with("mine/problem.toml.txt", "").with("mine/1113.rs", "say:0");
    for command in [
        "check ./mine mine/1113.rs",
        "check mine/problem.toml a.rs",
        "check mine/problem.toml.txt 1113.rs",
        "gen ./mine",
    ] {
        assert!(folder.refusal(command).contains("problem.toml.txt"), "{command}");
    }
}

#[test]
fn a_language_applies_to_the_same_files_alone_and_with_others() {
    let folder = folder();
    assert_eq!(folder.record("pool --input flat.in --lang pypy a.rs")["language"], "rust");
    assert!(folder.stdout("check pool --input flat.in --lang pypy a.rs 1113.rs").contains("2 AC"));
}
