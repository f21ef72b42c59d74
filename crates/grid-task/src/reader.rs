//! The extra of a task whose input is one grid, which people may write in many forms.

use std::io::Read;
use std::ops::RangeInclusive;

use grid_core::{Diagnostic, Grid, Parsed, Problem};

/// Reads a grid of any size into its cells' values, and writes values as the online judge does.
#[derive(Clone)]
pub struct TolerantReader(pub Box<Problem>);

impl TolerantReader {
    pub fn new(problem: Problem) -> Self {
        Self(Box::new(problem))
    }

    pub fn cells(&self, input: impl Read) -> Result<Parsed<Grid<i32>>, Diagnostic> {
        Ok(self.0.parse(input)?.map(|instance| instance.cells()))
    }

    /// The values that a legal cell may have.
    pub fn values(&self) -> RangeInclusive<i32> {
        self.0.limits.values.clone()
    }

    pub fn text(&self, cells: &Grid<i32>) -> Vec<u8> {
        self.0.text(cells)
    }
}
