//! Errors and warnings as values, with the place that they are about.

use std::error::Error;
use std::fmt::{self, Write};
use std::io;

use itertools::Itertools;

/// Something wrong or odd in an input: an error when it is returned as one, else a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    message: String,
    location: Option<Location>,
    file: Option<String>,
}

impl Diagnostic {
    /// A message about a place in the input.
    pub fn new(message: impl fmt::Display, location: Location) -> Self {
        Self { message: message.to_string(), location: Some(location), file: None }
    }

    /// A message about the input as a whole.
    pub fn of_whole_input(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), location: None, file: None }
    }

    /// Where, unless it concerns the input as a whole.
    pub fn location(&self) -> Option<&Location> {
        self.location.as_ref()
    }

    /// The same about this `file`, whose name is safe to print.
    #[must_use]
    pub fn in_file(&self, file: &str) -> Self {
        Self { file: Some(file.to_owned()), ..self.clone() }
    }
}

/// As in `FILE:LINE:COLUMN: message`, which editors can jump to.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.location.as_ref().map(|at| format!("{}:{}", at.line, at.column));
        let source = self.file.iter().chain(&place).join(":");
        write!(f, "{source}{}{}", if source.is_empty() { "" } else { ": " }, self.message)
    }
}

impl Error for Diagnostic {}

impl From<io::Error> for Diagnostic {
    fn from(error: io::Error) -> Self {
        Self::of_whole_input(format_args!("cannot read: {error}"))
    }
}

/// The warning for text that was pasted along with an input.
#[derive(Clone, Copy, Debug)]
pub enum Skipped<'a> {
    /// The first line above the input.
    Title(&'a [u8]),
    /// The first line below it: a heading or an answer.
    Trailer(&'a [u8]),
}

impl Skipped<'_> {
    /// With more lines of text than this at its top, a file is not taken for an input.
    pub const MOST_TITLE_LINES: usize = 5;
}

impl fmt::Display for Skipped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, text) = match self {
            Self::Title(text) => ("skipped the text above the header", text),
            Self::Trailer(text) => ("ignored the text after the grid", text),
        };
        write!(f, "{what}: '{}'", shortened(text.trim_ascii()))
    }
}

/// A line and column, with a short window of that line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The text just before the column, safe to print.
    pub before: String,
    /// The text from the column on, safe to print.
    pub after: String,
}

impl Location {
    /// The place `offset` bytes into `text`, which is line number `line`.
    pub fn new(line: usize, text: &[u8], offset: usize) -> Self {
        let (before, after) = text.split_at(offset.min(text.len()));
        let characters =
            |chunk: std::str::Utf8Chunk<'_>| chunk.valid().chars().count() + chunk.invalid().len();
        let column = 1 + before.utf8_chunks().map(characters).sum::<usize>();
        let before = match before.len().saturating_sub(WINDOW) {
            0 => printable(before),
            cut => format!("...{}", printable(&before[character_start(before, cut)..])),
        };
        Self { line, column, before, after: shortened(after) }
    }
}

/// How many bytes a message quotes on either side of a place.
const WINDOW: usize = 32;

/// The start of `text`, safe to print.
pub(crate) fn shortened(text: &[u8]) -> String {
    if text.len() <= WINDOW {
        printable(text)
    } else {
        printable(&text[..character_start(text, WINDOW)]) + "..."
    }
}

/// Steps back from `offset` to where its UTF-8 character starts.
fn character_start(text: &[u8], offset: usize) -> usize {
    (offset.saturating_sub(3)..=offset).rfind(|&at| text[at] & 0xC0 != 0x80).unwrap_or(offset)
}

/// `text` with control characters, invisible characters and broken UTF-8 spelt out as escapes.
pub fn printable(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\'' | '\\' => shown.push(character),
                // Thai and Hindi vowels are combining marks, which are visible on a letter. A `str`
                // leaves them alone there, but a `char` does not.
                _ if !character.is_ascii() && shown.ends_with(|last: char| !last.is_ascii()) => {
                    shown.extend(format!("a{character}").escape_debug().skip(1));
                }
                _ => shown.extend(character.escape_debug()),
            }
        }
        for byte in chunk.invalid() {
            let _ = write!(shown, "\\x{byte:02x}");
        }
    }
    shown
}
