//! Other programs' text, cut to size and safe to print.

use grid_core::printable;
use itertools::Itertools;
use judge::Run;

/// The end of what a program or compiler wrote to stderr.
pub fn messages(run: &Run) -> Option<String> {
    let lines = run
        .messages
        .trim_end()
        .lines()
        .tail(20)
        .map(|line| clipped(&line.replace('\t', "    "), 200));
    let text = indented(lines);
    (!text.is_empty()).then(|| format!("Its messages end with:\n{text}"))
}

pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text.as_bytes()[..end]) + "...",
        None => printable(text.as_bytes()),
    }
}

pub fn indented(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("  {}", line.as_ref())).join("\n")
}

/// All of a text, with its line ends and no other control character.
pub fn lines_of(text: &str) -> String {
    text.lines().map(|line| printable(line.as_bytes())).join("\n")
}
