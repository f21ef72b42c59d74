//! What a problem file means. This file has the problems and helpers that the tests share.

mod fuzzing;
mod generating;
mod hard;
mod pasting;
mod reading;
mod shrinking;
mod task;

use grid_task::{Case, Draft, ProblemFile, Task};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

const BOARD: &str = r##"input = [
    { line = ["rows 3..10", "cols 3..10"] },
    { grid = ["rows", "cols"], cells = ". # R B O", packed = true, border = "#", count = { R = "1", B = "1", O = "1" } },
]"##;
const ROBOT: &str = r#"input = [
    { line = ["rows 3..50", "cols 3..50"] },
    { line = ["r 0..rows-1", "c 0..cols-1", "facing N E S W"] },
    { grid = ["rows", "cols"], cells = "0 1", border = "1", at = { "r+1 c+1" = "0" } },
]"#;
const PLACES: &str = r#"cases = "1..10"
input = [
    { line = ["rows 1..30", "cols 1..30", "k 1..rows*cols"] },
    { repeat = "k", line = ["r 1..rows", "c 1..cols"], distinct = ["r", "c"] },
]"#;
const VIRUS: &str = r#"input = [
    { line = ["n 4..50", "m 1..10"] },
    { grid = ["n", "n"], cells = "0 1 2", count = { "2" = "m..10", "0 2" = "12.." } },
]"#;
const MIXED: &str = r#"until = "0 0 0"
input = [
    { line = ["layers 0..3", "n 0..4", "k 0..5"] },
    { repeat = "layers", grid = ["2*n+1", "n+1"], cells = "A..Z -5..k" },
    { grid = ["1", "k"], cells = "LEFT RIGHT n" },
]"#;
const WORDS: &str =
    r#"input = [{ line = ["n 1..5"] }, { repeat = "n", line = ["keys 0 a..z+", "name A..Z+"] }]"#;
const ALL: [&str; 6] = [BOARD, ROBOT, PLACES, VIRUS, MIXED, WORDS];

fn task(file: &str) -> Task {
    Task::new("test", ProblemFile::parse(file).unwrap(), Vec::new())
        .with_solution(Box::new(|_| Ok(Ok("".into()))))
}

fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn legal_case(task: &Task, draft: Draft) -> Case {
    let text = String::from_utf8_lossy(&draft.input).into_owned();
    task.case(draft).unwrap().unwrap_or_else(|why| panic!("{why}\n{text}"))
}
