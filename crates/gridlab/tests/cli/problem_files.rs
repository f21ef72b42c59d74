//! Every command on a problem file.

use std::fs;

use insta::assert_snapshot;
use itertools::Itertools;

use crate::{Folder, text};

/// The sum of each row, a line each.
const SUMS: &str = r#"
time = 5
memory = 128
solution = "right.rs"
[[input]]
line = ["cols 1..9", "rows 1..9"]
[[input]]
grid = ["rows", "cols"]
cells = "0 1 -1"
"#;

fn sums() -> Folder {
    Folder::prebuilt()
        .with("pool/problem.toml", SUMS)
        .with("pool/right.rs", "row-sums")
        .with("pool/samples/a.in", "\u{feff}2 2 \r\n1  1\r\n\r\n0 0")
        .with("pool/samples/a.ans", "2\r\n0\r\n")
}

#[test]
fn a_wrong_answer_is_shrunk_and_shows_where_it_differs() {
    let folder = sums().with("mine.rs", "row-sums:wrong-from-row-3");
    let report = text(&folder.run("check ./pool mine.rs").stdout);
    assert_snapshot!("several_lines", report.lines().skip(3).join("\n"));
    let record = folder.record("pool/problem.toml --input pool-fail-1.in mine.rs");
    let example = &record["counterexample"];
    assert!(
        example["expected"].is_string() && example["rows"] == 3 && example["cols"] == 1,
        "{record}"
    );
}

#[test]
fn a_known_name_wins_over_a_folder() {
    let folder = sums().with("a.in", "2 1\n-1 -1\n").with("b.in", "1 2\n1\n1\n");
    assert_snapshot!(folder.stdout("solve ./pool a.in b.in --json"), @r#"
    {"answer":-2,"file":"a.in","problem":"pool"}
    {"answer":"1\n1","file":"b.in","problem":"pool"}
    "#);
    assert!(folder.refusal("solve pool b.in").contains("swapped"));
    assert!(folder.stdout("explain ./pool a.in --out a.png").ends_with("is\n-2\n"));
    assert!(
        folder.stdout("explain ./pool a.in").ends_with("input\n    1  2\n +------\n1| -1 -1\n")
    );
    assert!(
        folder.with("big.in", "10 1\n").refusal("solve ./pool big.in").contains("`cols`: 1..9")
    );
}

#[test]
fn only_legal_inputs_are_exported() {
    let folder = sums()
        .with("pool/problem.toml", format!("validator = \"legal.rs\"{SUMS}"))
        .with("pool/legal.rs", "require-no-minus-one-first")
        .with("pool/right.rs", "row-sums:fails-on-zero-first");
    let output = folder.run("export ./pool out --cases 20");
    let notes = text(&output.stderr);
    assert!(notes.contains("illegal inputs") && notes.contains("unanswered inputs"), "{notes}");
    let paths = fs::read_dir(folder.path("out")).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().unwrap() == "in");
    let inputs = inputs.map(|path| fs::read_to_string(path).unwrap()).collect_vec();
    assert!(inputs.len() > 30 && inputs.iter().any(|input| input.starts_with("9 9\n")));
    assert!(inputs.iter().all(|input| input.lines().nth(1).unwrap().starts_with('1')));

    // `gen` does not compile the solution.
    let folder = folder.with("pool/right.rs", "oops");
    assert!(folder.stdout("gen ./pool --shape uniform-second --size 2x3").starts_with("3 2\n1"));
    assert!(
        folder.refusal("gen ./pool --shape uniform-last").contains("the validator rejected it")
    );
    let output = folder.with("x.in", "1 1\n-1\n").run("validate ./pool x.in");
    assert_eq!((output.status.code(), text(&output.stdout).as_str()), (Some(1), "x.in: invalid\n"));
}

#[test]
fn nothing_passes_for_want_of_cases() {
    let refusal = |folder: Folder| folder.refusal("check ./pool -- actor");
    assert_snapshot!(refusal(sums().with("pool/samples/a.ans", "3 0")), @"error: sample a: the solution answers `2 0`, but the sample says `3 0`; mend one of them");
    let picky = |flaw: &str| sums().with("pool/right.rs", format!("row-sums:{flaw}"));
    assert!(
        refusal(picky("fails-unless-sample")).contains("only 0 of 200 small inputs were legal")
    );
    let output = picky("fails-unless-square").run("export ./pool out");
    assert!(text(&output.stderr).contains("warning: the solution failed on most inputs"));
    assert!(refusal(picky("fails-on-9-rows")).contains("no large input was legal"));
    assert!(refusal(sums().with("pool/right.rs", "oops")).contains("right.rs does not compile"));
    let no_solution = SUMS.replace("solution", "# solution");
    let folder = Folder::new().with("pool/problem.toml", no_solution);
    assert!(refusal(folder).contains("name a right program"));
}

#[test]
fn faults_are_shown_with_a_caret() {
    let typo = sums().with("pool/problem.toml", SUMS.replace("[\"rows\"", "[\"row\""));
    assert_snapshot!(typo.refusal("gen ./pool").replace('\\', "/"), @r#"
    error: ./pool/problem.toml:8:10: unknown name `row`; a `line` must declare it before it is used
      |
    8 | grid = ["row", "cols"] 
      |          ^
    "#);
    assert_snapshot!(sums().with("pool/samples/a.in", "2 1\n0 2\n").refusal("check ./pool -- actor").replace('\\', "/"), @"
    error: a sample and the problem file disagree: ./pool/samples/a.in:2:3: found '2', expected a cell: 0 1 -1
      |
    2 | 0 2 
      |   ^
    ");
    assert!(sums().refusal("gen ./missing").contains("cannot read the problem file"));
}

#[test]
fn files_saved_by_powershell_are_read() {
    let utf16 = |text: &str| {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec()
    };
    let folder = sums()
        .with("pool/problem.toml", utf16(SUMS))
        .with("pool/samples/a.in", utf16("2 2\n1 1\n0 0\n"))
        .with("pool/samples/a.ans", utf16("2\n0\n"));
    assert_eq!(folder.stdout("solve ./pool pool/samples/a.in"), "2\n0\n");
    folder.stdout("export ./pool out --cases 0");
}
