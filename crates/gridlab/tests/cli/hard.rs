//! Hard inputs: stored ones, the search for them, and what a report says of them.

use crate::{Folder, text};

/// The answer is the input's one number.
fn echo_problem() -> Folder {
    Folder::prebuilt()
        .with(
            "p/problem.toml",
            "time = 0.3\nmemory = 64\nsolution = 's.rs'\ninput = [{ line = ['n 1..1000000'] }]",
        )
        .with("p/s.rs", "echo")
        .with("p/hard/trap.in", "765432\r\n")
        .with("slow.rs", "echo-but-spin-on:765432")
}

#[test]
fn a_time_out_on_a_hard_input_alone_says_that_the_online_judge_may_be_easier() {
    let folder = echo_problem();
    let output = folder.run("check p --cases 5 slow.rs");
    let report = text(&output.stdout);
    assert_eq!(output.status.code(), Some(1));
    for piece in ["TLE", "on hard-trap", "tests may be easier", "`--skip-hard`"] {
        assert!(report.contains(piece), "{report}");
    }
    assert!(!report.contains("never ends"), "{report}");

    let again = folder.record("p --cases 5 slow.rs");
    assert!(
        again["hard_only"] == true && again["counterexample"]["case"] == "p-fail-1.in",
        "{again}"
    );
    let output = folder.run("check p --cases 5 --skip-hard slow.rs");
    assert!(output.status.success());
    assert!(
        text(&output.stderr).contains("leaves out the saved failure p-fail-1.in"),
        "{output:?}"
    );
}

#[test]
fn a_hard_input_may_have_any_ending() {
    let folder = echo_problem()
        .with("p/hard/trap.out", "not an input")
        .with("p/hard/.gitkeep", "")
        .with("p/hard/long.txt", "123456\n")
        .with("wrong.rs", "echo-but-zero-for:123456");
    let report = text(&folder.run("check p --cases 5 wrong.rs").stdout);
    assert!(report.contains("on hard-long.txt"), "{report}");
    assert!(folder.with("p/hard/notes.md", "Slow").refusal("solve p").contains("notes.md:1:1"));
}

#[test]
fn the_search_prints_a_legal_input_that_beats_the_shapes() {
    let folder = Folder::new();
    let output = folder.run("gen 2583 --hardest --size 40x40 --steps 1500");
    assert!(text(&output.stderr).contains("the answer went from 9 "));
    assert!(output.stdout.starts_with(b"40 40 "));
    let regions = |folder: Folder| -> u32 {
        folder.stdout("solve 2583 a.in").lines().next().unwrap().parse().unwrap()
    };
    assert!(regions(folder.with("a.in", output.stdout)) > 15);
}

#[test]
fn a_size_that_the_generator_lacks_comes_from_another_shape() {
    let run = |options: &str| {
        let output = Folder::new().run(&format!("gen 1051 {options}"));
        (text(&output.stdout[..4]), text(&output.stderr))
    };
    assert_eq!(run("--size 2x2"), ("2 2\n".to_owned(), String::new()));
    assert_eq!(run("--size 2x2 --hardest --steps 1").0, "2 2\n");
    assert!(run("--size 2x2 --shape generated").1.contains("shape `generated` gave no 2"));
    assert!(run("--size 2x51").1.contains("the problem has no 2"));
}
