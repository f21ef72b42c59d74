//! A problem file's own programs and files are doubted before the user's program is.

use std::fs;

use crate::{Folder, text};

/// A program whose `main` has the input's one number in `n`. `body` starts on line 3.
fn program(body: &str) -> String {
    format!(
        "fn main() {{
            let n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap_or(0);
            {body}
        }}"
    )
}

const ECHO: &str = r#"println!("{n}")"#;

fn problem(keys: &str, solution: &str) -> Folder {
    let file = format!(
        "{keys}\ntime = 1\nmemory = 128\nsolution = 's.rs'\ninput = [{{ line = ['n 1..40'] }}]"
    );
    Folder::new()
        .with("p/problem.toml", file)
        .with("p/s.rs", program(solution))
        .with("a.rs", program(ECHO))
}

fn notes(folder: &Folder, arguments: &str) -> String {
    text(&folder.run(arguments).stderr)
}

#[test]
fn a_solution_that_prints_nothing_gives_no_verdict() {
    crate::needs_rustc!();
    let folder = problem("", r#"std::fs::write("output.txt", n.to_string()).unwrap()"#)
        .with("empty.rs", "fn main() {}")
        .with("one.in", "1\n");
    for arguments in ["check p empty.rs", "check p --input one.in empty.rs", "export p out"] {
        assert!(folder.refusal(arguments).contains("the solution prints nothing"), "{arguments}");
    }
}

#[test]
fn a_solution_with_one_answer_gets_a_warning_and_its_hint() {
    crate::needs_rustc!();
    let solution = r#"println!("{}", std::fs::File::open("input.txt").is_ok())"#;
    let notes = notes(&problem("", solution), "check p a.rs");
    assert!(
        notes.contains("answers `false` to every input") && notes.contains("s.rs:3"),
        "{notes}"
    );
}

#[test]
fn a_solution_whose_answer_varies_gives_no_verdict() {
    crate::needs_rustc!();
    let solution = r#"println!("{:?}", std::time::SystemTime::now())"#;
    assert!(problem("", solution).refusal("check p a.rs").contains("the solution's answer varies"));
}

#[test]
fn a_crash_of_the_solution_is_shown_with_a_small_input() {
    crate::needs_rustc!();
    let notes = notes(&problem("", &format!("assert!(n % 10 != 3); {ECHO}")), "export p out");
    assert!(notes.contains("such as this one. Input:\n3\n") && notes.contains("s.rs:3"), "{notes}");
}

#[test]
#[ignore = "keeps a core busy"]
fn a_validator_that_hangs_is_an_error() {
    crate::needs_rustc!();
    let folder = problem("validator = 'v.rs'", ECHO).with("p/v.rs", "fn main() { loop {} }");
    assert!(folder.refusal("check p a.rs").contains("the validator ran far too long"));
}

#[test]
#[ignore = "keeps a core busy"]
fn what_is_dropped_does_not_depend_on_the_jobs() {
    crate::needs_rustc!();
    let solution = format!(
        "while n <= 2 {{}} if n == 5 {{ std::thread::sleep(std::time::Duration::from_millis(1500)) }} {ECHO}"
    );
    let folder = problem("", &solution);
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
    crate::needs_rustc!();
    // Two Korean words in the Windows code page, with a tab and Windows line ends.
    let printing = |word: &str| {
        format!(
            r#"std::io::Write::write_all(&mut std::io::stdout(), b"1\t{word}\r\n2\r\n").unwrap()"#
        )
    };
    let folder = problem("", &printing(r"\xb3\xaa"))
        .with("a.rs", program(&printing(r"\xb0\xa1")))
        .with("one.in", "1\n");
    assert_eq!(folder.record("p --input one.in a.rs")["counterexample"]["got"], r"1 \xb0\xa1 2");
    assert_eq!(folder.run("solve p one.in").stdout, b"1\t\xb3\xaa\n2\n");
    folder.stdout("export p out --cases 0");
    assert_eq!(fs::read(folder.path("out/001-edge.out")).unwrap(), b"1\t\xb3\xaa\n2\n");
}

#[test]
fn a_file_that_is_no_sample_is_named() {
    crate::needs_rustc!();
    let folder = problem("", ECHO).with("p/samples/1.in.txt", "1\n").with("one.in", "1\n");
    assert!(notes(&folder, "solve p one.in").contains("skipped 1.in.txt"));
}
