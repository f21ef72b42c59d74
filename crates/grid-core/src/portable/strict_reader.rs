//! Stands in for grid-core's tolerant reader in a bundle, under the same names.
//! It reads `ROWS COLS` and then a line a row, which is all that an online judge gives.

// Each solver uses some of these, and they must look like the reader that they stand in for.
#![allow(dead_code, clippy::unused_self)]

use std::io::{self, Read};
use std::ops::RangeInclusive;

use crate::{Grid, Size};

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
    let value = read(&io::read_to_string(input)?, |line, cells| {
        for byte in line.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
            cells.push(match byte {
                _ if byte == notation.zero => 0,
                _ if (notation.first..=notation.last).contains(&byte) => byte - notation.first + 1,
                _ => return None,
            });
        }
        Some(())
    })?;
    Ok(Parsed { value })
}

pub fn read_numbers(input: impl Read) -> Result<Parsed<Numbers>, Diagnostic> {
    let text = io::read_to_string(input)?;
    if let Ok(digits) = read_symbols(text.as_bytes(), Notation::DIGITS) {
        return Ok(digits.map(Numbers::Digits));
    }
    let heights = read(&text, |line, cells| {
        for word in line.split_whitespace() {
            cells.push(word.parse().ok()?);
        }
        Some(())
    })?;
    Ok(Parsed { value: Numbers::Wide(heights) })
}

/// `row` appends the cells of one line.
fn read<T>(
    text: &str,
    row: impl Fn(&str, &mut Vec<T>) -> Option<()>,
) -> Result<Grid<T>, Diagnostic> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let header = lines.next().unwrap_or("").trim();
    let (rows, cols) = header.split_once(' ').ok_or("expected the header `ROWS COLS`")?;
    let size = Size::new(rows.parse()?, cols.trim().parse()?)?;
    let mut cells = Vec::new();
    for (number, line) in (1..=size.rows()).zip(lines) {
        if row(line, &mut cells).is_none() || cells.len() != number * size.cols() {
            return Err(format!("row {number} is not {} cells", size.cols()).into());
        }
    }
    Ok(Grid::from_vec(size, cells)?)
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
