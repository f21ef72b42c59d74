//! What the online judge promises about its inputs, and allows a program.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Grid;

/// The online judge's limits for one problem. The solvers accept far more.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// How many rows, and how many columns, a grid may have.
    pub sides: RangeInclusive<usize>,
    /// The values that a cell may have.
    pub values: RangeInclusive<i32>,
    /// Whether every border cell is promised to be 0.
    pub empty_border: bool,
    /// The time for one input.
    pub time: Duration,
    /// The memory for one input, in units of 2²⁰ bytes.
    pub memory_mb: u64,
}

impl Limits {
    /// Limits that promise nothing about the border.
    pub const fn new(
        sides: RangeInclusive<usize>,
        values: RangeInclusive<i32>,
        time: Duration,
        memory_mb: u64,
    ) -> Self {
        Self { sides, values, empty_border: false, time, memory_mb }
    }

    /// Promises that every border cell is 0.
    #[must_use]
    pub const fn with_empty_border(self) -> Self {
        Self { empty_border: true, ..self }
    }

    /// Whether the online judge could give this grid. The tools ask grid-task's `Format` instead,
    /// which also says where an input is illegal.
    #[doc(hidden)]
    pub fn allows(&self, cells: &Grid<i32>) -> bool {
        self.sides.contains(&cells.size().rows())
            && self.sides.contains(&cells.size().cols())
            && cells.cells().iter().all(|value| self.values.contains(value))
            && (!self.empty_border || cells.size().border().all(|at| cells[at] == 0))
    }
}
