//! How a problem's trace is to be read, and in which words.

use crate::Grid;

/// What a cell is at one step of a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Nothing is there.
    Empty,
    /// Nothing is there, and it is cut off from the outside.
    Sealed,
    /// The cell stands.
    Solid,
    /// This step takes the cell.
    Going,
    /// The cell is under water.
    Water,
}

type SealedUntil = fn(&Grid<i32>, &Grid<u32>) -> Grid<u32>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Plot {
    Removal(Holes),
    Filling,
}

/// Which empty cells a removal shows as sealed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Holes {
    None,
    Enclosed,
    Given(SealedUntil),
}

/// The kind of a problem's story, and its vocabulary.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Narration {
    /// What one step is called.
    pub step: &'static str,
    /// What a number in the trace means.
    pub trace_means: &'static str,
    /// What each role that occurs is called.
    pub legend: &'static [(Role, &'static str)],
    pub(crate) plot: Plot,
}

impl Narration {
    /// A trace that gives the step which removes each cell, or 0. Cells of value 0 are empty.
    pub const fn removal(
        step: &'static str,
        trace_means: &'static str,
        legend: &'static [(Role, &'static str)],
    ) -> Self {
        Self { step, trace_means, legend, plot: Plot::Removal(Holes::None) }
    }

    /// A trace that gives the depth of water on each cell. A step raises the level by one.
    pub const fn filling(
        step: &'static str,
        trace_means: &'static str,
        legend: &'static [(Role, &'static str)],
    ) -> Self {
        Self { step, trace_means, legend, plot: Plot::Filling }
    }

    /// Makes it a removal with holes: empty cells that sides do not join to the border are sealed,
    /// until a cell of their wall goes.
    #[must_use]
    pub const fn with_enclosed_holes(self) -> Self {
        Self { plot: Plot::Removal(Holes::Enclosed), ..self }
    }

    /// Whether the trace holds depths rather than steps.
    pub fn is_filling(&self) -> bool {
        matches!(self.plot, Plot::Filling)
    }
}
