//! Reads a grid from a stream, in the forms that people bring.
//!
//! The stages are: `lines` cuts the decoded text up, and `tidy` takes decoration off a line.
//! `opening` then settles the layout, `body` or `brackets` reads the cells, and
//! `trailer` checks what follows them. Rows written as the online judge writes them skip most of
//! that: `clean` decodes them straight from the buffer.
//!
//! One rule keeps a guess from becoming a wrong answer: a line next to the grid that looks like
//! a row is not skipped as text. `likeness` says which lines do.
//!
//! ```
//! use grid_core::{Notation, read_symbols};
//!
//! let grid = read_symbols("2 3\n.1.\n2.3\n".as_bytes(), Notation::new(b'.', b'1'..=b'9'))?.value;
//! let around: Vec<u8> = grid.size().neighbours4((1, 1)).map(|at| grid[at]).collect();
//! assert_eq!(around, [1, 2, 3]);
//! # Ok::<(), grid_core::Diagnostic>(())
//! ```

mod body;
mod brackets;
mod clean;
mod likeness;
mod lines;
mod notation;
mod opening;
mod rows;
mod store;
mod survey;
mod tidy;
mod trailer;
mod wording;
mod words;

use std::io::Read;

use crate::{Diagnostic, Grid, Location, Size};
use lines::Lines;
pub use notation::Notation;

/// Reads a grid whose cells are the single characters of `notation`.
///
/// # Errors
/// If the input cannot be read or is not exactly one such grid.
pub fn read_symbols(
    mut input: impl Read,
    notation: Notation,
) -> Result<Parsed<Grid<u8>>, Diagnostic> {
    Ok(read(&mut input, Alphabet::Symbols(notation))?.map(|cells| match cells {
        Numbers::Digits(grid) => grid,
        Numbers::Wide(_) => unreachable!("a symbol is one character"),
    }))
}

/// Reads a grid of packed digits, or of any `i32`s with separators between them.
///
/// # Errors
/// If the input cannot be read or is not exactly one such grid.
pub fn read_numbers(mut input: impl Read) -> Result<Parsed<Numbers>, Diagnostic> {
    read(&mut input, Alphabet::Numbers)
}

fn read(input: &mut dyn Read, alphabet: Alphabet) -> Result<Parsed<Numbers>, Diagnostic> {
    let lines = &mut Lines::new(Box::new(crate::decoding(input)), alphabet);
    let mut warnings = Vec::new();
    let value = opening::read(lines, &mut warnings)?;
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

impl Numbers {
    /// The numbers, however they were written.
    pub fn into_grid(self) -> Grid<i32> {
        match self {
            Self::Digits(grid) => grid.map(i32::from),
            Self::Wide(grid) => grid,
        }
    }

    fn size(&self) -> Size {
        match self {
            Self::Digits(grid) => grid.size(),
            Self::Wide(grid) => grid.size(),
        }
    }
}

/// What was read, and what the user should know about it.
#[derive(Clone, Debug)]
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
    pub fn expecting_empty_border(mut self, what: &str, rule: &str) -> Self {
        if let Some((row, col)) = self.value.size().border().find(|&at| self.value[at] != 0) {
            self.warnings.push(Diagnostic::of_whole_input(format!(
                "there is {what} on the border (row {}, column {}), which the online judge rules out; {rule}",
                row + 1,
                col + 1
            )));
        }
        self
    }
}
