//! Detects a source that only defines a function, as sites such as `LeetCode` ask for.

use super::{Hint, HintKind};
use crate::run::language::words;
use crate::{Finding, Language};

const ADVICE: &str =
    "Whole programs are run here: read the input from stdin, call it, and print the answer.";

/// What linkers, compilers and the JVM say when there is no `main`.
const NO_MAIN: [&str; 9] = [
    "undefined reference to `main'",
    "undefined reference to `WinMain",
    "\"_main\", referenced from",
    "`main` function not found",
    "function main is undeclared",
    "Main method not found",
    "Could not find or load main class",
    "no main manifest attribute",
    "Main method is not static",
];

pub fn in_messages(messages: &str) -> Option<Hint> {
    let text =
        format!("It has no `main`, so it only defines functions that nothing calls. {ADVICE}");
    NO_MAIN
        .iter()
        .any(|sign| messages.contains(sign))
        .then(|| Hint::new(HintKind::Setup, text, None))
}

pub fn hint(language: Option<Language>, source: &str, finding: &Finding) -> Option<Hint> {
    if !matches!(language?, Language::Python | Language::PyPy | Language::JavaScript) {
        return in_messages(&finding.run.messages);
    }
    let reads_input =
        ["input(", "stdin", "open(0", "readFileSync"].iter().any(|sign| source.contains(sign));
    // If the program reads input, one empty output may be an ordinary bug.
    if !finding.run.is_silent() || (reads_input && finding.fails_all.is_none()) {
        return None;
    }
    let is_unused = |name: &str| words(source).filter(|&word| word == name).count() == 1;
    let (index, name) = source.lines().enumerate().find_map(|(index, line)| {
        Some((index, defined_function(line).filter(|name| is_unused(name))?))
    })?;
    let text =
        format!("This defines `{name}`, which nothing calls, and the run prints nothing. {ADVICE}");
    Some(Hint::new(HintKind::Setup, text, Some(index + 1)))
}

fn defined_function(line: &str) -> Option<&str> {
    let mut words = words(line);
    let is_assigned = line.contains("function") || line.contains("=>");
    match words.next()? {
        "def" | "function" => words.next().filter(|name| !name.starts_with("__")),
        "var" | "let" | "const" if is_assigned => words.next(),
        _ => None,
    }
}
