//! The extra of a problem whose input is `ROWS COLS` and one grid, and whose answer is a number.

use std::io::Read;
use std::ops::RangeInclusive;

use crate::{Diagnostic, Grid, Method, Narration, Notation, Parsed, ScanError, Scanner};

/// A validated input whose solvers can say what happens to each cell.
pub trait Traceable {
    /// The cells' values.
    fn cells(&self) -> Grid<i32>;

    /// One solver's answer.
    fn answer(&self, method: Method) -> u64;

    /// One solver's answer with its trace.
    fn solution(&self, method: Method) -> Solution;
}

/// An answer and the trace behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The number that the online judge asks for.
    pub answer: u64,
    /// One number a cell, which says what happens to it.
    pub trace: Grid<u32>,
}

type Parse = fn(&mut dyn Read) -> Result<Parsed<Box<dyn Traceable>>, Diagnostic>;

/// A streaming parser, a trace, and the words to tell it in. With these, a problem takes inputs of
/// any size and in many forms, and its steps come from the trace instead of from frames.
#[derive(Debug)]
pub struct Tracing {
    /// How cells are written.
    pub notation: Notation,
    /// The values that the online judge gives a cell.
    pub values: RangeInclusive<i32>,
    /// How the trace reads as a story.
    pub narration: Narration,
    /// Reads an input of any size from a stream.
    pub parse: Parse,
}

impl Tracing {
    /// Calls its parser, which tells why an input is not a grid of this problem.
    pub fn read(&self, mut input: impl Read) -> Result<Parsed<Box<dyn Traceable>>, Diagnostic> {
        (self.parse)(&mut input)
    }

    /// Parses all that is left of `input`, for a [`TextSolver`](crate::TextSolver).
    ///
    /// # Errors
    /// If that is not a grid of this problem.
    pub fn scan(&self, input: &mut Scanner<'_>) -> Result<Box<dyn Traceable>, ScanError> {
        let parsed = self.read(input.rest().as_bytes());
        Ok(parsed.map_err(|refusal| input.error(refusal))?.value)
    }

    /// The input file for a grid.
    pub fn text(&self, cells: &Grid<i32>) -> Vec<u8> {
        let mut text = Vec::new();
        // Writing to memory cannot fail.
        let _ = self.notation.write(cells, &mut text);
        text
    }
}
