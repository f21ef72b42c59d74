//! The reports and files of `check` and `export`.

use std::fs;

use insta::assert_snapshot;
use itertools::Itertools;

use crate::{Folder, text};

/// The report without its first two lines, which hold measurements.
fn details(folder: &Folder, arguments: &str) -> String {
    let output = folder.run(arguments);
    assert_eq!(output.status.code(), Some(1));
    text(&output.stdout).lines().skip(3).join("\n")
}

#[test]
fn a_right_program_passes() {
    let record = Folder::new().record("pool --cases 5 -- actor pool");
    assert!(record["verdict"] == "AC" && record["cases"].as_u64() > Some(30), "{record}");
    assert!(record["mistake"].is_null() && record["counterexample"].is_null());
}

#[test]
fn a_wrong_answer_is_shrunk_saved_and_replayed() {
    let folder = Folder::new().with("pool-fail-1.in", "mine");
    assert_snapshot!("wrong_answer", details(&folder, "check pool --time-limit 20 -- actor say:0"));
    let record = folder.record("pool -- actor say:0");
    assert_eq!(record["counterexample"]["path"], "pool-fail-2.in");
    assert_eq!(folder.files(), ["pool-fail-1.in", "pool-fail-2.in"]);
    assert_eq!(fs::read(folder.path("pool-fail-1.in")).unwrap(), b"mine");

    let replayed = folder.record("pool --input pool-fail-2.in -- actor say:0");
    assert!(replayed["cases"] == 1 && replayed["verdict"] == "WA");
    assert_eq!(replayed["counterexample"]["expected"], record["counterexample"]["expected"]);
}

#[test]
fn a_crash_shows_its_messages_escaped() {
    let arguments = "check sandcastle -- actor zero-if-narrower-than:3 clear-screen exit:3";
    assert_snapshot!("crash", details(&Folder::new(), arguments));
}

#[test]
fn common_slips_get_a_word_of_advice() {
    let folder = Folder::new();
    assert!(
        details(&folder, "check pool --time-limit 0.2 -- actor sleep:9000").contains("It was idle")
    );
    if !crate::is_wine() {
        assert!(
            details(&folder, "check pool --time-limit 0.2 -- actor spin").contains("never ends")
        );
    }

    let report = details(&folder, "check pool -- actor pool exit:1");
    assert!(
        report.contains("0, and then it ended with status 1") && report.contains("`exit(1)`"),
        "{report}"
    );

    let report = details(&folder, "check pool --cases 0 -- actor pool-if-narrower-than:30");
    assert!(report.contains("shrunk to 1 x 30"), "{report}");
    let drawing = report.lines().find_map(|line| line.strip_prefix("  gridlab explain pool"));
    let drawing = drawing.expect(&report);
    assert!(drawing.ends_with("--step 0 --out grid.png"), "{report}");
    assert!(folder.run(&format!("explain pool{drawing}")).status.success());
    assert!(folder.path("grid.png").is_file());
}

#[test]
fn each_source_gets_a_row_and_its_allowance() {
    crate::needs_rustc!();
    let folder = Folder::new()
        .with("풀이 1.rs", r#"fn main() { println!("0 ") }"#)
        .with("broken.rs", "fn main() { oops }");
    let folder = folder.with("flat.in", "1 1\n5\n");
    let output =
        folder.gridlab("check pool --input flat.in broken.rs").arg("풀이 1.rs").output().unwrap();
    let report = text(&output.stdout);
    let rows = report.lines().take(3).collect_vec();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        rows[1].starts_with("broken.rs  CE ") && rows[2].starts_with("풀이 1.rs  AC "),
        "{report}"
    );
    assert!(rows[2].ends_with("2 s, 144 MB (Rust: + 16 MB)"), "{report}");
    assert!(report.contains("cannot find value `oops`"), "{report}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::new();
    let output = folder.gridlab("check pool -- actor say:0").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(1), String::new()));
}

#[test]
fn what_cannot_be_run_is_refused() {
    let folder = Folder::new().with("a.cpp", "").with("a.rb", "");
    let output = folder.gridlab("check pool a.cpp").env("PATH", "").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_snapshot!(text(&output.stderr), @"error: a.cpp: cannot run `g++`: it was not found; is it installed and on the PATH?");
    assert_snapshot!(folder.refusal("check pool a.rb"), @"error: a.rb: expected a .c, .cpp, .rs, .java, .kt, .py, .js or .go file; name its language with --lang, or put a command after `--`");
    assert_snapshot!(folder.refusal("check pool -- ./missing"), @"error: ./missing: cannot run `./missing`: it was not found; is it installed and on the PATH?");
    assert!(folder.refusal("check pool missing.py").starts_with("error: missing.py: "));
    assert!(folder.refusal("check pool --time-limit nan a.cpp").contains("seconds above 0"));
}

#[test]
fn export_writes_the_cases_of_check_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.stdout("export cheese . --cases 6");
    let files = folder.files();
    for (input, answer) in files.iter().tuples() {
        assert_eq!(input.replace(".in", ".out"), *answer);
        assert_eq!(
            folder.stdout(&format!("solve cheese {input}")),
            text(&fs::read(folder.path(answer)).unwrap())
        );
    }
    let record = folder.record("cheese --cases 6 -- actor cheese-at-least:0");
    assert_eq!(record["cases"], files.len() / 2);

    folder.stdout("export cheese . --cases 6");
    assert!(folder.refusal("export cheese . --cases 6 --seed 2").contains("nothing was written"));
    assert_eq!(folder.files(), files);
    folder.stdout("export cheese new/folder --cases 0 --ans");
    assert_eq!(fs::read(folder.path("new/folder/001-example-1.ans")).unwrap(), b"4\n");
}

#[test]
fn a_failure_on_trivial_input_alone_is_marked_and_can_be_skipped() {
    let folder = Folder::new();
    let record = folder.record("cheese --cases 5 -- actor cheese-at-least:1");
    assert!(
        record["verdict"] == "WA"
            && record["trivial_only"] == true
            && record["mistake"] == "never-zero",
        "{record}"
    );
    let report = text(&folder.run("check cheese --cases 5 -- actor cheese-at-least:1").stdout);
    assert!(
        report.lines().nth(1).unwrap().contains("trivial") && report.contains("All else passed")
    );
    let record = folder.record("cheese --cases 5 --skip-trivial -- actor cheese-at-least:1");
    assert!(record["verdict"] == "AC" && record["trivial_only"] == false, "{record}");
}
