//! A problem file's own programs and files are doubted before the user's program is.

use std::fs;

use crate::{Folder, text};

const FILE: &str = "time = 1\nmemory = 128\nsolution = 's.rs'\ninput = [{ line = ['n 1..40'] }]";

fn problem(keys: &str, solution: &str) -> Folder {
    Folder::prebuilt()
        .with("p/problem.toml", format!("{keys}\n{FILE}"))
        .with("p/s.rs", solution)
        .with("a.rs", "echo")
}

/// A real source, which has the input in `n`.
fn problem_in_rust(body: &str) -> Folder {
    let solution = format!(
        "fn main() {{
            let n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap_or(0);
            {body}
        }}"
    );
    Folder::new().with("p/problem.toml", FILE).with("p/s.rs", solution)
}

fn notes(folder: &Folder, arguments: &str) -> String {
    text(&folder.run(arguments).stderr)
}

#[test]
fn a_solution_that_prints_nothing_gives_no_verdict() {
    let folder = problem("", "echo-to-a-file").with("empty.rs", "nothing").with("one.in", "1\n");
    for arguments in ["check p empty.rs", "check p --input one.in empty.rs", "export p out"] {
        assert!(folder.refusal(arguments).contains("the solution prints nothing"), "{arguments}");
    }
}

#[test]
fn a_solution_with_one_answer_gets_a_warning() {
    let notes = notes(&problem("", "say:7"), "check p a.rs");
    assert!(notes.contains("answers `7` to every input"), "{notes}");
}

#[test]
fn a_solution_whose_answer_varies_gives_no_verdict() {
    let folder = problem("", "say-the-time");
    assert!(folder.refusal("check p a.rs").contains("the solution's answer varies"));
}

#[test]
fn a_crash_of_the_solution_is_shown_with_a_small_input() {
    crate::needs_rustc!();
    let folder = problem_in_rust(r#"assert!(n % 10 != 3); println!("{n}")"#);
    let notes = notes(&folder, "export p out");
    assert!(notes.contains("dropped 4 unanswered inputs"), "{notes}");
    let input = notes.lines().skip_while(|line| !line.ends_with("Input:")).nth(1).expect(&notes);
    assert!(["3", "13", "23", "33"].contains(&input), "{notes}");
}

#[test]
#[ignore = "keeps a core busy"]
fn a_validator_that_hangs_is_an_error() {
    let folder = problem("validator = 'v.rs'", "echo").with("p/v.rs", "spin");
    assert!(folder.refusal("check p a.rs").contains("the validator ran far too long"));
}

#[test]
#[ignore = "keeps a core busy"]
fn what_is_dropped_does_not_depend_on_the_jobs() {
    let folder = problem("", "echo-but-spin-below-3-and-sleep-on-5");
    for jobs in [1, 8] {
        folder.stdout(&format!("export p out --jobs {jobs}"));
    }
    let files = fs::read_dir(folder.path("out"))
        .unwrap()
        .map(|file| fs::read(file.unwrap().path()).unwrap());
    assert_eq!(files.filter(|bytes| bytes == b"5\n").count(), 2);
}

#[test]
fn answers_are_bytes() {
    // Two Korean words in the Windows code page, with a tab and Windows line ends.
    let printing = |word: &str| format!("say-bytes:31 09 {word} 0d 0a 32 0d 0a");
    let folder =
        problem("", &printing("b3 aa")).with("a.rs", printing("b0 a1")).with("one.in", "1\n");
    assert_eq!(folder.record("p --input one.in a.rs")["counterexample"]["got"], r"1 \xb0\xa1 2");
    assert_eq!(folder.run("solve p one.in").stdout, b"1\t\xb3\xaa\n2\n");
    folder.stdout("export p out --cases 0");
    assert_eq!(fs::read(folder.path("out/001-edge.out")).unwrap(), b"1\t\xb3\xaa\n2\n");
}

#[test]
fn a_file_that_is_no_sample_is_named() {
    let folder = problem("", "echo").with("p/samples/1.in.txt", "1\n").with("one.in", "1\n");
    assert!(notes(&folder, "solve p one.in").contains("skipped 1.in.txt"));
}
