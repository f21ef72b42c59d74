//! How a problem writes its cells.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::Grid;

/// The characters that stand for the cell values 0, 1, 2 and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    zero: u8,
    first: u8,
    last: u8,
    spaced: bool,
}

impl Notation {
    /// `0` to `9`, packed.
    pub const DIGITS: Self = Self::new(b'0', b'1'..=b'9');

    /// `zero` stands for 0, and the characters of `rest` for 1, 2 and so on.
    ///
    /// # Panics
    /// If `rest` is empty, or a character is not visible ASCII.
    pub const fn new(zero: u8, rest: RangeInclusive<u8>) -> Self {
        let (first, last) = (*rest.start(), *rest.end());
        assert!(zero.is_ascii_graphic() && first.is_ascii_graphic() && last.is_ascii_graphic());
        assert!(first <= last);
        Self { zero, first, last, spaced: false }
    }

    /// The online judge puts a space between cells. The reader takes them either way.
    #[must_use]
    pub const fn spaced(self) -> Self {
        Self { spaced: true, ..self }
    }

    /// Writes a header and the grid. If some value has no character, all go as spaced numbers.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(self, grid: &Grid<i32>, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{} {}", grid.size().rows(), grid.size().cols())?;
        let as_numbers = grid.cells().iter().any(|&value| self.symbol(value).is_none());
        let mut line = Vec::new();
        for row in grid.rows() {
            line.clear();
            for &value in row {
                if (as_numbers || self.spaced) && !line.is_empty() {
                    line.push(b' ');
                }
                match self.symbol(value) {
                    Some(symbol) if !as_numbers => line.push(symbol),
                    _ => write!(line, "{value}")?,
                }
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }

    /// The character for `value`, if there is one.
    pub fn symbol(self, value: i32) -> Option<u8> {
        match u8::try_from(value).ok()? {
            0 => Some(self.zero),
            value => (value <= self.max_value()).then(|| self.first + (value - 1)),
        }
    }

    pub(super) fn max_value(self) -> u8 {
        self.last - self.first + 1
    }

    /// The value of `byte`, or more than `max_value` if it is no cell.
    /// Arithmetic rather than a table, so that a loop over a row vectorises.
    #[inline]
    pub(super) fn decode(self, byte: u8) -> u8 {
        byte.wrapping_sub(self.first).saturating_add(1) * u8::from(byte != self.zero)
    }

    pub(super) fn has(self, byte: u8) -> bool {
        self.decode(byte) <= self.max_value()
    }

    /// The characters in words, for a message.
    pub(super) fn describe(self) -> String {
        let [zero, first, last] = [self.zero, self.first, self.last].map(char::from);
        if first == last {
            format!("'{zero}' or '{first}'")
        } else {
            format!("'{zero}' or '{first}' to '{last}'")
        }
    }
}
