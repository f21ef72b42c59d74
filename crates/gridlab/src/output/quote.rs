//! Other programs' text, cut to size and safe to print.

use bstr::ByteSlice;
use grid_core::printable;
use itertools::Itertools;
use judge::{Run, clipped};

pub const LAST_MESSAGES: usize = 20;

/// The end of what a program wrote to stderr.
pub fn last_messages(run: &Run) -> Option<String> {
    let text = quoted(run.messages.trim_end().lines().tail(LAST_MESSAGES));
    (!text.is_empty()).then(|| format!("Its messages end with:\n{text}"))
}

/// What a program wrote to stderr, from its start, because a step that goes wrong comes early.
pub fn prints(run: &Run) -> Option<String> {
    const MOST_LINES: usize = 120;
    let text = first_lines(judge::before_crash(&run.messages), MOST_LINES);
    (!text.is_empty()).then(|| format!("It wrote to stderr:\n{text}"))
}

/// The start of a text, line by line as it was printed.
pub fn first_lines(text: impl AsRef<[u8]>, most: usize) -> String {
    let mut lines = text.as_ref().trim_ascii_end().lines();
    let shown = lines.by_ref().take(most).map(fitted).collect_vec();
    let more = Some(lines.count()).filter(|&more| more > 0);
    indented(shown.into_iter().chain(more.map(|more| format!("... and {more} more lines"))))
}

/// Why a compiler rejected a source.
pub fn compiler_error(run: &Run) -> String {
    match quoted(judge::first_error(&run.messages).lines()) {
        error if run.was_denied => format!("The first error:\n{error}\n\n{}", judge::DENIED),
        error if error.is_empty() => "The compiler was stopped, or gave no reason.".to_owned(),
        error => format!("The first error:\n{error}"),
    }
}

fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    indented(lines.map(|line| fitted(line.as_bytes())))
}

fn fitted(line: &[u8]) -> String {
    clipped(line.replace("\t", "    "), 200)
}

pub fn indented(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("  {}", line.as_ref())).join("\n")
}

/// All of a text, with its line ends and tabs, and no other control character.
pub fn lines_of(text: impl AsRef<[u8]>) -> String {
    text.as_ref().lines().map(|line| line.split_str("\t").map(printable).join("\t")).join("\n")
}
