//! An error at a byte offset, before it is given a line and a column.

use grid_core::{Diagnostic, Location};

#[derive(Clone, Debug)]
pub struct Fault {
    offset: usize,
    pub message: String,
}

impl Fault {
    pub fn new(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }

    /// The same error with its line and column in `text`.
    pub fn locate(self, text: &[u8]) -> Diagnostic {
        let is_line_end = |byte: &u8| *byte == b'\n';
        let before = &text[..self.offset.min(text.len())];
        let number = before.split(is_line_end).count();
        let start = before.iter().rposition(is_line_end).map_or(0, |end| end + 1);
        let line = text[start..].split(is_line_end).next().unwrap_or_default();
        Diagnostic::new(self.message, Location::new(number, line, before.len() - start))
    }
}

/// A piece of a problem file, with the offset at which it starts.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl<'a> Excerpt<'a> {
    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault::new(self.offset, message)
    }

    pub fn shown(self) -> String {
        grid_core::printable(self.text.as_bytes())
    }

    /// The text before and after the first `separator`.
    pub fn split_once(self, separator: &str) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once(separator)?;
        let after = Self { text: after, offset: self.offset + before.len() + separator.len() };
        Some((Self { text: before, ..self }, after))
    }

    /// The pieces between the `separators`, empty ones included.
    pub fn split(self, separators: &'a [char]) -> impl Iterator<Item = Self> {
        let mut offset = self.offset;
        self.text.split(separators).map(move |text| {
            let piece = Self { text, offset };
            offset += text.len() + 1;
            piece
        })
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        self.split(&[' ', '\t']).filter(|word| !word.text.is_empty())
    }
}
