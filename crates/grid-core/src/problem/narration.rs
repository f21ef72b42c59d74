//! How a problem's trace is to be read, and in which words.

/// What a cell is at one step of a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What a trace records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    /// The step that removes each cell, or 0. Cells of value 0 are empty.
    Removal,
    /// The same, and empty cells that sides do not join to the border are shown as sealed, until
    /// a cell of their wall goes.
    RemovalWithHoles,
    /// The depth of water on each cell. A step raises the level by one.
    Filling,
}

/// The kind of a problem's story, and its vocabulary.
#[derive(Clone, Copy, Debug)]
pub struct Narration {
    /// What one step is called.
    pub step: &'static str,
    /// What a number in the trace means.
    pub trace_means: &'static str,
    /// What each role that occurs is called.
    pub legend: &'static [(Role, &'static str)],
    /// What the trace records.
    pub plot: Plot,
}

impl Narration {
    /// Whether the trace holds depths rather than steps.
    pub fn is_filling(&self) -> bool {
        matches!(self.plot, Plot::Filling)
    }
}
