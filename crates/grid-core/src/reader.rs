//! Reads `ROWS COLS` and a grid from a stream, in the forms that people bring.
//!
//! Rows written as the judge writes them are decoded whole, straight from the
//! buffer (`clean`). Any other line is split into words and looked at closely
//! (`body`). Memory follows the data that has arrived, never the header's claim.

mod body;
mod cause;
mod clean;
mod diagnostic;
mod header;
mod lines;
mod notation;
mod store;
mod survey;
mod utf16;
mod words;

use std::io::Read;

use crate::Grid;
use cause::Cause;
pub use diagnostic::{Diagnostic, Location, printable};
use lines::Lines;
pub use notation::Notation;
use store::Store;

/// Reads a grid whose cells are the single characters of `notation`.
///
/// # Errors
/// If the input cannot be read or is not exactly one such grid.
pub fn read_symbols(
    mut input: impl Read,
    notation: Notation,
) -> Result<Parsed<Grid<u8>>, Diagnostic> {
    Ok(read(&mut input, Alphabet::Symbols(notation))?.map(Store::into_symbols))
}

/// Reads a grid of packed digits, or of any `i32`s with separators between them.
///
/// # Errors
/// If the input cannot be read or is not exactly one such grid.
pub fn read_numbers(mut input: impl Read) -> Result<Parsed<Numbers>, Diagnostic> {
    Ok(read(&mut input, Alphabet::Numbers)?.map(Store::into_numbers))
}

fn read(input: &mut dyn Read, alphabet: Alphabet) -> Result<Parsed<Store>, Diagnostic> {
    let mut lines = Lines::new(utf16::to_utf8(input)?);
    let mut warnings = Vec::new();
    let header = header::read(&mut lines, alphabet, &mut warnings)?;
    let value = body::read(lines, header, alphabet, &mut warnings)?;
    Ok(Parsed { value, warnings })
}

/// What a cell may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Alphabet {
    Symbols(Notation),
    Numbers,
}

impl Alphabet {
    /// The cells that take one character.
    fn notation(self) -> Notation {
        match self {
            Self::Symbols(notation) => notation,
            Self::Numbers => Notation::DIGITS,
        }
    }
}

/// A grid of numbers, kept in bytes when each was written as one digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Every cell is in `0..=9`.
    Digits(Grid<u8>),
    /// Some cell took more than one character.
    Wide(Grid<i32>),
}

/// What was read, and what the user should know about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The result.
    pub value: T,
    /// Oddities that did not change the result, such as a skipped title.
    pub warnings: Vec<Diagnostic>,
}

impl<T> Parsed<T> {
    /// A value without warnings.
    pub fn new(value: T) -> Self {
        Self { value, warnings: Vec::new() }
    }

    /// Converts the value and keeps the warnings.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: convert(self.value), warnings: self.warnings }
    }
}

impl Parsed<Grid<u8>> {
    /// Adds a warning if the border is not all 0: there is `what` on it, so `rule` applies.
    #[must_use]
    pub fn expecting_empty_border(mut self, what: &'static str, rule: &'static str) -> Self {
        if let Some(at) = self.value.size().border().find(|&at| self.value[at] != 0) {
            self.warnings.push(Cause::UsedBorder { what, at, rule }.into());
        }
        self
    }
}
