//! What a program or a compiler wrote to stderr, and the part of it that matters.

use std::collections::HashSet;

use bstr::ByteSlice;
use grid_core::printable;
use itertools::Itertools;

/// A compiler's first error is at the start. A crash is at the end, after any debugging output,
/// and a stack trace can be long before its repeats are dropped.
pub const KEPT_START: usize = 8 << 10;
/// How many bytes are kept of the end of stderr.
pub const KEPT_END: usize = 128 << 10;

/// At most 16 KiB of `text`: its start and its end, with each frame of a stack trace once.
pub fn condensed(text: &str) -> String {
    const HALF: usize = 8000;
    let mut frames = HashSet::new();
    let lines = text.split_inclusive('\n');
    let text: String = lines
        .filter(|&line| !line.trim_start().starts_with("at ") || frames.insert(line))
        .collect();
    if text.len() <= 2 * HALF {
        return text;
    }
    let boundary =
        |from: usize| (from..from + 4).find(|&at| text.is_char_boundary(at)).unwrap_or(from);
    format!("{}\n...\n{}", &text[..boundary(HALF)], &text[boundary(text.len() - HALF)..])
}

/// The first `most` characters of a text, safe to print.
pub fn clipped(text: impl AsRef<[u8]>, most: usize) -> String {
    let text = text.as_ref();
    match text.char_indices().nth(most) {
        Some((end, ..)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// Whether a runtime says that it ran out of memory. The start of the line is tested too, because a
/// traceback also quotes the program's own source.
pub fn tell_of_no_memory(messages: &str, has_crashed: bool) -> bool {
    /// How such a line starts, and what else it holds.
    const DEATHS: [(&str, &str); 9] = [
        ("MemoryError", ""),
        ("numpy.", "MemoryError:"),
        ("terminate called", "std::bad_alloc"),
        ("libc++abi:", "std::bad_alloc"),
        ("memory allocation of", "bytes failed"),
        ("FATAL ERROR:", "out of memory"),
        ("RangeError: Array buffer allocation failed", ""),
        ("Error [ERR_WORKER_OUT_OF_MEMORY]", ""),
        ("fatal error:", "out of memory"),
    ];
    messages.lines().any(|line| {
        // The JVM exits with 0 if the thread that dies is not its main one.
        let is_java = line.starts_with("Exception") && line.contains(" java.lang.OutOfMemoryError");
        let is_death =
            |(start, piece): &(&str, &str)| line.starts_with(start) && line.contains(piece);
        is_java || (has_crashed && DEATHS.iter().any(is_death))
    })
}

/// A compiler's first error, with the lines that quote the source under it.
pub fn first_error(messages: &str) -> String {
    /// Enough for the message and the source that it quotes.
    const MOST_LINES: usize = 6;
    let is_error = |line: &&str| {
        line.contains("error:")
            || line.starts_with("error[")
            || line.contains("undefined reference")
    };
    let mut lines = messages.lines().skip_while(|line| !is_error(line));
    let Some(error) = lines.next() else {
        // An interpreter or Go, whose message is short.
        let own = messages.trim().lines().filter(|line| !line.trim_start().starts_with("at "));
        return own.take_while(|line| !line.starts_with("Node.js v")).take(MOST_LINES).join("\n");
    };
    let quoted = lines.take_while(|line| {
        !is_error(line) && !line.contains("note:") && !line.starts_with("In file")
    });
    let quoted =
        quoted.take_while(|line| line.starts_with(char::is_whitespace) || !line.contains(": "));
    // For an error inside a library template, GCC marks the program's line "required from here".
    let origin = messages
        .lines()
        .take_while(|line| !is_error(line))
        .find(|line| line.ends_with("required from here"));
    origin.into_iter().chain([error]).chain(quoted).take(MOST_LINES).join("\n")
}

/// An uncaught exception or a panic.
#[derive(Debug, PartialEq, Eq)]
pub struct Exception {
    /// Its name and message.
    pub headline: String,
    /// The innermost frame in the program's own file.
    pub line: Option<usize>,
}

/// The exception that ended a program whose source the messages call `file`.
pub fn exception(messages: &str, file: &str) -> Option<Exception> {
    let lines = messages.lines().collect_vec();
    // Python lists the frames outermost first, and then the exception.
    if let Some(start) = lines.iter().rposition(|line| line.starts_with("Traceback (most recent")) {
        let mut trace = lines[start + 1..].iter();
        let frames = trace.take_while_ref(|line| line.starts_with(' '));
        let line =
            frames.filter_map(|frame| number_after(frame, &format!("\"{file}\", line "))).last();
        return Some(Exception { headline: (*trace.next()?).to_owned(), line });
    }
    let start = lines.iter().position(|line| is_headline(line))?;
    // Rust and C++ give the message a line of its own.
    let has_more =
        lines[start].ends_with(':') || lines[start].starts_with("terminate called after");
    let headline =
        lines[start..].iter().take(1 + usize::from(has_more)).map(|line| line.trim()).join(" ");
    Some(Exception { headline, line: first_line_in(&lines[start..].join("\n"), file) })
}

/// What a program wrote itself, before any runtime's report of a crash.
pub fn before_crash(messages: &str) -> String {
    messages
        .lines()
        .take_while(|line| !line.starts_with("Traceback (") && !is_headline(line))
        .join("\n")
}

fn is_headline(line: &str) -> bool {
    const STARTS: [&str; 4] =
        ["Exception in thread", "terminate called", "panic: ", "fatal error: "];
    let name = line.split([':', ' ']).next().unwrap_or_default();
    let is_javascript = name.ends_with("Error") && line.contains(": ");
    let is_rust = line.starts_with("thread '")
        && (line.contains(" panicked at ") || line.ends_with("its stack"));
    is_javascript || is_rust || STARTS.iter().any(|start| line.starts_with(start))
}

/// The first `FILE:LINE` in `text`.
pub fn first_line_in(text: &str, file: &str) -> Option<usize> {
    text.lines().find_map(|line| number_after(line, &format!("{file}:")))
}

fn number_after(text: &str, label: &str) -> Option<usize> {
    let (_, rest) = text.split_once(label)?;
    rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_word_is_no_death_by_memory() {
        let quoted = "Traceback (most recent call last):\n    x = 1 // 0  # MemoryError\nZeroDivisionError: x";
        assert!(!tell_of_no_memory(quoted, true));
        assert!(!tell_of_no_memory("MemoryError\n", false));
        assert!(tell_of_no_memory("Traceback (most recent call last):\nMemoryError\n", true));
    }

    #[test]
    fn an_exception_survives_debugging_output_and_a_deep_trace() {
        let noise = "still going\n".repeat(5000);
        let frames = "\tat Main.odd(a.java:7)\n\tat Main.even(a.java:9)\n".repeat(512);
        let headline = "Exception in thread \"main\" java.lang.StackOverflowError";
        let text =
            condensed(&format!("{noise}{headline}\n\tat java.Map.get(Map.java:1)\n{frames}"));
        assert!(text.len() <= 16 << 10);
        assert_eq!(
            exception(&text, "a.java"),
            Some(Exception { headline: headline.into(), line: Some(7) })
        );
    }
}
