//! The reader: what it accepts, what it says, and what it survives.

mod damage;
mod forms;
mod messages;
mod streams;
mod tables;

use std::io::Read;

use grid_core::{Diagnostic, Grid, Notation, Numbers, Parsed, read_numbers, read_symbols};

/// The three kinds of cell that the reader is used for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Cells {
    Sand,
    Bits,
    Heights,
}

impl Cells {
    const ALL: [Self; 3] = [Self::Sand, Self::Bits, Self::Heights];

    fn notation(self) -> Notation {
        match self {
            Self::Sand => Notation::new(b'.', b'1'..=b'9'),
            Self::Bits => Notation::new(b'0', b'1'..=b'1').spaced(),
            Self::Heights => Notation::DIGITS,
        }
    }

    fn read(self, input: impl Read) -> Result<Parsed<Grid<i32>>, Diagnostic> {
        if self != Self::Heights {
            return Ok(read_symbols(input, self.notation())?.map(|grid| grid.map(i32::from)));
        }
        Ok(read_numbers(input)?.map(|numbers| match numbers {
            Numbers::Digits(grid) => grid.map(i32::from),
            Numbers::Wide(grid) => grid,
        }))
    }

    /// The error, or the grid and its warnings.
    fn outcome(self, input: impl Read) -> String {
        match self.read(input) {
            Err(error) => format!("error: {error}"),
            Ok(Parsed { value, warnings, .. }) => {
                let grid = format!("{:?}", value.rows().collect::<Vec<_>>());
                warnings.iter().fold(grid, |text, warning| format!("{text} warning: {warning}"))
            }
        }
    }

    fn on(self, input: impl AsRef<[u8]>) -> String {
        self.outcome(input.as_ref())
    }
}

/// Hands over its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}
