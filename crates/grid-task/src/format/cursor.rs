//! A place in an input's text, and the blanks between its values.

use grid_core::printable;

use crate::fault::Fault;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    /// One space between values and LF after every line.
    Exact,
    /// Any blanks, blank lines and line ends. Values must still be on their own lines.
    Any,
    /// The same, and cells of one character may be packed or spaced, whatever the format says.
    Pasted,
}

pub struct Cursor<'a> {
    text: &'a [u8],
    /// The text up to its first byte that is not UTF-8. No value can follow that byte.
    valid: &'a str,
    pub offset: usize,
    blanks: Blanks,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8], blanks: Blanks) -> Self {
        let valid = str::from_utf8(text)
            .unwrap_or_else(|_| text.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        let mut cursor = Self { text, valid, offset: 0, blanks };
        if blanks != Blanks::Exact {
            cursor.offset = text.len() - text.trim_ascii_start().len();
        }
        cursor
    }

    pub fn is_pasted(&self) -> bool {
        self.blanks == Blanks::Pasted
    }

    pub fn is_at_end(&self) -> bool {
        self.rest().is_empty()
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.text[self.offset..]
    }

    /// The text up to the next blank, or up to a byte that is not UTF-8.
    #[inline]
    pub fn word(&self) -> &'a str {
        let rest = self.valid.get(self.offset..).unwrap_or_default();
        &rest[..rest.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(rest.len())]
    }

    #[inline]
    pub fn character(&self) -> &'a str {
        let rest = self.valid.get(self.offset..).unwrap_or_default();
        &rest[..rest.chars().next().map_or(0, char::len_utf8)]
    }

    fn forgive_blanks(&mut self) {
        while self.blanks != Blanks::Exact && matches!(self.rest(), [b' ' | b'\t', ..]) {
            self.offset += 1;
        }
    }

    /// Moves past the space before the value that `next` names.
    #[inline]
    pub fn space(&mut self, next: impl Fn() -> String) -> Result<(), Fault> {
        let start = self.offset;
        self.forgive_blanks();
        if self.rest().starts_with(b" ") {
            self.offset += 1;
        }
        if self.offset == start {
            return Err(self.unexpected(&format!("a space and {}", next())));
        }
        Ok(())
    }

    /// Moves past the end of a line whose last values `last` names.
    pub fn end_line(&mut self, last: impl Fn() -> String) -> Result<(), Fault> {
        self.forgive_blanks();
        let is_line_start =
            self.text[..self.offset].iter().rfind(|byte| !matches!(byte, b' ' | b'\t'))
                == Some(&b'\n');
        match (self.blanks, self.rest()) {
            (Blanks::Exact, [b'\n', ..]) => self.offset += 1,
            (Blanks::Any | Blanks::Pasted, rest @ ([] | [b'\n' | b'\r', ..])) => {
                self.offset += rest.len() - rest.trim_ascii_start().len();
            }
            // A row of no cells is a blank line, which has been skipped already.
            (Blanks::Any | Blanks::Pasted, _) if is_line_start => {}
            _ => return Err(self.unexpected(&format!("a line feed after {}", last()))),
        }
        Ok(())
    }

    /// Moves past the next line if it has the words of `line`, and tells whether it did.
    pub fn skip_line(&mut self, line: &str) -> Result<bool, Fault> {
        let next =
            self.rest().split(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or_default();
        let is_same = match self.blanks {
            Blanks::Exact => next == line.as_bytes(),
            Blanks::Any | Blanks::Pasted => crate::words(next).eq(crate::words(line.as_bytes())),
        };
        if is_same {
            self.offset += next.len();
            self.end_line(|| "the last line".to_owned())?;
        }
        Ok(is_same)
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.offset, message)
    }

    pub fn unexpected(&self, expected: &str) -> Fault {
        self.unexpected_text(self.word(), expected)
    }

    /// `found` is what was taken for a value at the cursor.
    pub fn unexpected_text(&self, found: &str, expected: &str) -> Fault {
        /// A longer value is cut short, so that the message fits on a line.
        const LONGEST_QUOTE: usize = 24;
        let found = match self.rest() {
            [] => "the end of the file".to_owned(),
            [b'\n', ..] => "the end of the line".to_owned(),
            [b'\r', ..] => "a carriage return (Windows line ends)".to_owned(),
            [b' ', ..] => "a space".to_owned(),
            [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
                "a byte-order mark".to_owned()
            }
            rest => format!("'{}'", printable(&rest[..found.len().clamp(1, LONGEST_QUOTE)])),
        };
        self.fault(format!("found {found}, expected {expected}"))
    }
}
