//! The manual's `gridlab` commands print what the manual says.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

use crate::{Folder, text};

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_checkout(path)).unwrap()
}

/// The words of each line, with `N` for a measured time or amount of memory.
fn without_measurements(text: &str) -> String {
    let line = |line: &str| {
        let words = line.split_whitespace().collect_vec();
        let is_measured = |nth: usize| matches!(words.get(nth + 1), Some(&("ms" | "MB")));
        (0..words.len()).map(|nth| if is_measured(nth) { "N" } else { words[nth] }).join(" ")
    };
    text.lines().map(|text| line(text) + "\n").collect()
}

/// A line `...` in `shown` stands for any lines.
fn is_shown(printed: &str, shown: &str) -> bool {
    let (printed, shown) = (without_measurements(printed), without_measurements(shown));
    let pieces = shown.split("...\n").collect_vec();
    let Some((first, [middle @ .., last])) = pieces.split_first() else { return printed == shown };
    let rest = printed.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    rest.and_then(|rest| {
        middle.iter().try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))
    })
    .is_some()
}

/// Runs the page's commands in order, and returns how many there were.
fn run_page(page: &str) -> usize {
    let mine = read("docs/tomato/mine.py");
    let folder = Folder::new()
        .with_folder("docs/tomato", &in_checkout("docs/tomato"))
        .with("mine.py", &mine)
        .with("study/7576/mine.py", &mine)
        .with("friend.cpp", read("docs/tomato/solution.cpp"))
        .with("gen.py", read("docs/tomato/gen.py"));

    let page = read(page);
    let blocks = page.split("```").filter_map(|block| block.strip_prefix("console"));
    let examples = blocks.flat_map(|block| block.split("\n$ "));
    let mut count = 0;
    for example in examples.filter(|example| example.starts_with("gridlab ")) {
        let example = format!("{}\n", example.trim_end());
        let (command, shown) = example.split_once('\n').unwrap();
        let script = format!("gridlab() {{ \"$0\" \"$@\"; }}; exec 2>&1; {command}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridlab")]).current_dir(folder.path(""));
        let printed = text(&shell.env_remove("COLUMNS").output().unwrap().stdout);
        assert!(is_shown(&printed, shown), "{command}\nprints\n{printed}\nand not\n{shown}");
        count += 1;
    }
    count
}

#[test]
fn only_an_ellipsis_and_measurements_may_differ() {
    assert!(is_shown("a  12 ms\nb\nc\nd\n", "a 7 ms\n...\nd\n"));
    for shown in ["a\nb\n", "b\n...\n", "...\nb\n", "...\nc\n...\nb\n...\n"] {
        assert!(!is_shown("a\nb\nc\n", shown), "{shown}");
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn commands_print_what_the_pages_show() {
    for page in ["README.md", "docs/ko.md", "docs/cli.md", "docs/your-problem.md"] {
        assert!(run_page(page) > 0, "{page}");
    }
}

#[test]
fn the_example_files_are_quoted_as_they_are() {
    for file in ["docs/tomato/problem.toml", "docs/tomato/gen.py"] {
        assert!(read("docs/your-problem.md").contains(&read(file)), "{file}");
    }
}
