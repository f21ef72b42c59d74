//! Stands in for grid-core's tolerant reader in a bundle, under the same names.
//! It reads `ROWS COLS` and then a line a row, which is all that an online judge gives.

// Each solver uses some of these, and they must look like the reader that they stand in for.
#![allow(dead_code, clippy::unused_self)]

use std::io::{self, Read};
use std::ops::RangeInclusive;

use crate::{Grid, ScanError, Scanner};

pub type Diagnostic = Box<dyn std::error::Error>;

pub struct Parsed<T> {
    pub value: T,
}

impl<T> Parsed<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: convert(self.value) }
    }

    pub fn expecting_empty_border(self, _: &str, _: &str) -> Self {
        self
    }
}

/// `zero` stands for 0, and the characters of `rest` for 1, 2 and so on.
#[derive(Clone, Copy)]
pub struct Notation {
    zero: u8,
    first: u8,
    last: u8,
}

impl Notation {
    pub const DIGITS: Self = Self::new(b'0', b'1'..=b'9');

    pub const fn new(zero: u8, rest: RangeInclusive<u8>) -> Self {
        Self { zero, first: *rest.start(), last: *rest.end() }
    }

    pub const fn spaced(self) -> Self {
        self
    }
}

pub enum Numbers {
    Digits(Grid<u8>),
    Wide(Grid<i32>),
}

impl Numbers {
    pub fn into_grid(self) -> Grid<i32> {
        match self {
            Self::Digits(grid) => grid.map(i32::from),
            Self::Wide(grid) => grid,
        }
    }
}

pub fn read_symbols(input: impl Read, notation: Notation) -> Result<Parsed<Grid<u8>>, Diagnostic> {
    let value =
        read(&io::read_to_string(input)?, Scanner::char_grid)?.map(|cell| {
            match u8::try_from(cell) {
                Ok(byte) if byte == notation.zero => 0,
                Ok(byte) if (notation.first..=notation.last).contains(&byte) => {
                    byte - notation.first + 1
                }
                _ => u8::MAX,
            }
        });
    if value.cells().contains(&u8::MAX) {
        return Err("the grid has a character that is no cell".into());
    }
    Ok(Parsed { value })
}

pub fn read_numbers(input: impl Read) -> Result<Parsed<Numbers>, Diagnostic> {
    let text = io::read_to_string(input)?;
    if let Ok(digits) = read_symbols(text.as_bytes(), Notation::DIGITS) {
        return Ok(digits.map(Numbers::Digits));
    }
    Ok(Parsed { value: Numbers::Wide(read(&text, Scanner::number_grid)?) })
}

fn read<'a, T>(
    text: &'a str,
    grid: fn(&mut Scanner<'a>, usize, usize) -> Result<Grid<T>, ScanError>,
) -> Result<Grid<T>, ScanError> {
    let mut input = Scanner::new(text);
    let rows = input.number()?;
    let cols = input.number()?;
    grid(&mut input, rows, cols)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_what_the_tolerant_reader_does() {
        let text = "2 3\n1 2 3\n456\n".as_bytes();
        let tolerant = crate::read_symbols(text, crate::Notation::DIGITS).unwrap();
        assert_eq!(read_symbols(text, Notation::DIGITS).unwrap().value, tolerant.value);
        assert!(read_numbers("2 2\n10 20\n30\n".as_bytes()).is_err());
    }
}
