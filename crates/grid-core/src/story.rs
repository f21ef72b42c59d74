//! Turns a trace back into frames, one cell at a time, so that no frame is ever stored.

mod narration;
mod panel;

use crate::{Grid, Instance, Notation, Position, Problem, Size};
use narration::Plot;
pub use narration::{Narration, Role};
pub use panel::{Panel, side_by_side};

/// What happens to one grid, from step 0 (the start) to step [`Story::steps`].
pub struct Story {
    narration: Narration,
    notation: Notation,
    cells: Grid<i32>,
    trace: Grid<u32>,
    answer: u64,
    steps: u64,
    /// The last step in which each empty cell is sealed off.
    sealed_until: Option<Grid<u32>>,
    /// The level at step 0 of a filling.
    floor: i64,
    /// Whether every value has a character of its own.
    has_symbols: bool,
}

impl Story {
    /// Solves `instance` and prepares to show it.
    pub fn new(problem: &Problem, instance: &dyn Instance) -> Self {
        let (cells, trace) = (instance.cells(), instance.trace());
        let touched = || {
            let pairs = cells.cells().iter().zip(trace.cells());
            pairs
                .filter(|&(_, &amount)| amount > 0)
                .map(|(&cell, &amount)| (i64::from(cell), amount))
        };
        let (floor, steps, sealed_until) = match problem.narration.plot {
            Plot::Removal { sealed_until } => {
                let last = touched().map(|(_, step)| u64::from(step)).max();
                (0, last, sealed_until.map(|derive| derive(&cells, &trace)))
            }
            Plot::Filling => {
                let floor = touched().map(|(ground, _)| ground).min().unwrap_or(0);
                let surface = touched().map(|(ground, depth)| ground + i64::from(depth)).max();
                (floor, surface.map(|surface| surface.abs_diff(floor)), None)
            }
        };
        Self {
            narration: problem.narration,
            notation: problem.notation,
            has_symbols: cells.cells().iter().all(|&cell| problem.notation.symbol(cell).is_some()),
            answer: instance.solve(),
            steps: steps.unwrap_or(0),
            cells,
            trace,
            sealed_until,
            floor,
        }
    }

    /// The grid's dimensions.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The cells' values at the start.
    pub fn cells(&self) -> &Grid<i32> {
        &self.cells
    }

    /// One number a cell, which [`Narration::trace_means`] explains.
    pub fn trace(&self) -> &Grid<u32> {
        &self.trace
    }

    /// The answer.
    pub fn answer(&self) -> u64 {
        self.answer
    }

    /// The number of the last step.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What a cell is in a step.
    pub fn role(&self, step: u64, at: Position) -> Role {
        let traced = self.trace[at];
        if self.narration.is_filling() {
            let is_wet = traced > 0 && i64::from(self.cells[at]) < self.level(step);
            return if is_wet { Role::Water } else { Role::Solid };
        }
        // The start shows the holes that the first step finds sealed.
        let is_sealed = |until: &Grid<u32>| step.max(1) <= u64::from(until[at]);
        match (self.cells[at], u64::from(traced)) {
            (0, _) if self.sealed_until.as_ref().is_some_and(is_sealed) => Role::Sealed,
            (0, _) => Role::Empty,
            (_, goes) if goes == 0 || step < goes => Role::Solid,
            (_, goes) if step == goes => Role::Going,
            _ => Role::Empty,
        }
    }

    /// How deep the water on a cell is in a step of a filling.
    pub fn depth(&self, step: u64, at: Position) -> u32 {
        let above_ground = (self.level(step) - i64::from(self.cells[at])).max(0);
        u32::try_from(above_ground).unwrap_or(u32::MAX).min(self.trace[at])
    }

    /// The heading of a step: `start`, `wave 3`.
    pub fn title(&self, step: u64) -> String {
        match step {
            0 => "start".to_owned(),
            _ if self.narration.is_filling() => {
                format!("{} {}", self.narration.step, self.level(step))
            }
            _ => format!("{} {step}", self.narration.step),
        }
    }

    /// How much a step changes: `-4` cells taken, or `+12` units filled. Empty for the start.
    pub fn change(&self, step: u64) -> String {
        if step == 0 {
            String::new()
        } else if self.narration.is_filling() {
            let rises = |&at: &Position| self.depth(step, at) > self.depth(step - 1, at);
            format!("+{}", self.size().positions().filter(rises).count())
        } else {
            let taken = self.trace.cells().iter().filter(|&&goes| u64::from(goes) == step);
            format!("-{}", taken.count())
        }
    }

    fn level(&self, step: u64) -> i64 {
        self.floor.saturating_add_unsigned(step)
    }
}
