//! Eight real problems that differ in form, each with a right program and two wrong ones.
//! These need their compilers: `cargo test -- --ignored`.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::Value;

use crate::{Folder, text};

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

/// Each slip replaces one piece of the solution. It passes the sample, and must be caught and
/// shrunk to an input of at most `most_lines` lines and 5 cells a side.
fn judge(problem: &Path, solution: &str, most_lines: usize, slips: [(&str, &str); 2]) {
    let right = fs::read_to_string(problem.join(solution)).unwrap();
    let mut folder = Folder::new().with_folder("problem", problem);
    // One command judges all three, so that the cases are made and solved only once.
    let mut command =
        format!("check --json problem --cases 150 --time-limit 60 problem/{solution}");
    for (nth, (piece, slip)) in slips.into_iter().enumerate() {
        assert!(right.contains(piece), "{piece}");
        folder = folder.with(&format!("{nth}-{solution}"), right.replace(piece, slip));
        command = format!("{command} {nth}-{solution}");
    }
    let output = folder.run(&command);
    assert_eq!(output.status.code(), Some(1), "{}", text(&output.stderr));
    let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let [record, wrong @ ..]: [Value; 3] = records.map(Result::unwrap).collect_array().unwrap();
    assert!(record["verdict"] == "AC" && record["cases"].as_u64() > Some(160), "{record}");

    for record in wrong {
        let example = &record["counterexample"];
        assert!(record["verdict"] == "WA" && record["cases"].as_u64() > Some(1), "{record}");
        assert!(
            example["rows"].as_u64() <= Some(5) && example["cols"].as_u64() <= Some(5),
            "{record}"
        );
        let path = example["path"].as_str().unwrap();
        let input = fs::read_to_string(folder.path(path)).unwrap();
        assert!(input.lines().count() <= most_lines, "{input}");
        assert_eq!(folder.stdout(&format!("validate problem {path}")), format!("{path}: valid\n"));
    }
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/problems").join(name)
}

#[test]
#[ignore = "needs g++"]
fn width_first_and_a_negative_answer() {
    let never_impossible = ("unripe > 0 ? -1 : last - 1", "last - 1");
    let one_source = ("day[r][c] == 1)", "day[r][c] == 1 && queue.empty())");
    judge(&docs().join("tomato"), "solution.cpp", 4, [never_impossible, one_source]);
}

#[test]
#[ignore = "needs g++"]
fn letters_and_a_word_as_the_answer() {
    let fire_goes_last = ("push_front", "push_back");
    let fire_escapes = ("is_outside && !is_fire", "is_outside");
    judge(&fixture("fire"), "solution.cpp", 6, [fire_goes_last, fire_escapes]);
}

#[test]
#[ignore = "needs Python"]
fn a_square_and_an_answer_of_many_lines() {
    let unsorted = ("*sorted(sizes)", "*sizes");
    let sorted_as_text = ("sorted(sizes)", "sorted(sizes, key=str)");
    judge(&fixture("estates"), "solution.py", 6, [unsorted, sorted_as_text]);
}

#[test]
#[ignore = "needs gcc"]
fn a_border_and_two_lines() {
    let first_hour = ("last = melted", "last = last ? last : melted");
    let diagonal = ("melt(r, c + 1);", "melt(r, c + 1) + melt(r + 1, c + 1);");
    judge(&fixture("thaw"), "solution.c", 6, [first_hour, diagonal]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn coordinates_and_a_validator() {
    let unsorted = ("std::sort(areas.begin(), areas.end());", "");
    let never_up = ("area(y - 1, x) + ", "");
    judge(&fixture("rectangles"), "solution.cpp", 3, [unsorted, never_up]);
}

#[test]
#[ignore = "needs g++"]
fn layers() {
    let never_down = (", {-1, 0, 0}", "");
    let swapped = ("&cols, &rows", "&rows, &cols");
    judge(&fixture("boxes"), "solution.cpp", 7, [never_down, swapped]);
}

#[test]
#[ignore = "needs g++"]
fn a_cell_that_a_coordinate_names() {
    let turns_right = ("(facing + 3)", "(facing + 1)");
    let never_backs_up = ("r += step", "if (step < 0) break;\nr += step");
    judge(&fixture("robot"), "solution.cpp", 7, [turns_right, never_backs_up]);
}

#[test]
#[ignore = "needs g++"]
fn cases_until_a_last_line() {
    let not_reset = ("        islands = 0;\n", "");
    let no_corners = ("x++) sink", "x++) if (y == r || x == c) sink");
    judge(&fixture("islands"), "solution.cpp", 6, [not_reset, no_corners]);
}
