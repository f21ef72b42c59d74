//! Turns a trace back into frames, one cell at a time, so that no frame is ever stored.

mod narration;
mod panel;

use itertools::Itertools;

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
    value_range: (i32, i32),
    highest_trace: u32,
    /// The last step in which each empty cell is sealed off.
    sealed_until: Option<Grid<u32>>,
    /// The level at step 0 of a filling.
    floor: i64,
}

impl Story {
    /// Solves `instance` and prepares to show it.
    pub fn new(problem: &Problem, instance: &dyn Instance) -> Self {
        let (cells, trace) = (instance.cells(), instance.trace());
        let highest_trace = trace.cells().iter().copied().max().unwrap_or(0);
        let touched = || {
            let pairs = cells.cells().iter().zip(trace.cells());
            pairs
                .filter(|&(_, &amount)| amount > 0)
                .map(|(&cell, &amount)| (i64::from(cell), amount))
        };
        let (floor, steps, sealed_until) = match problem.narration.plot {
            Plot::Removal { sealed_until } => {
                (0, highest_trace.into(), sealed_until.map(|derive| derive(&cells, &trace)))
            }
            Plot::Filling => {
                let floor = touched().map(|(ground, _)| ground).min().unwrap_or(0);
                let surface = touched().map(|(ground, depth)| ground + i64::from(depth)).max();
                (floor, surface.map_or(0, |surface| surface.abs_diff(floor)), None)
            }
        };
        Self {
            narration: problem.narration,
            notation: problem.notation,
            answer: instance.solve(),
            steps,
            value_range: cells.cells().iter().copied().minmax().into_option().unwrap_or_default(),
            highest_trace,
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

    /// The least and the greatest of the cells' values.
    pub fn value_range(&self) -> (i32, i32) {
        self.value_range
    }

    /// The greatest number in the trace.
    pub fn highest_trace(&self) -> u32 {
        self.highest_trace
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
        if self.narration.is_filling() {
            return if self.depth(step, at) > 0 { Role::Water } else { Role::Solid };
        }
        // The start shows the holes that the first step finds sealed.
        let is_sealed = |until: &Grid<u32>| step.max(1) <= u64::from(until[at]);
        match (self.cells[at], u64::from(self.trace[at])) {
            (0, _) if self.sealed_until.as_ref().is_some_and(is_sealed) => Role::Sealed,
            (0, _) => Role::Empty,
            (_, goes) if goes == 0 || step < goes => Role::Solid,
            (_, goes) if step == goes => Role::Going,
            _ => Role::Empty,
        }
    }

    /// How deep the water on a cell is in a step of a filling.
    pub fn depth(&self, step: u64, at: Position) -> u32 {
        depth_at(self.level(step), self.cells[at], self.trace[at])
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

    /// How much the steps after `from`, up to and including `to`, change: cells taken, or units filled.
    pub fn amount(&self, from: u64, to: u64) -> u64 {
        let cells = self.cells.cells().iter().zip(self.trace.cells());
        if self.narration.is_filling() {
            let depth = |step, ground, full| u64::from(depth_at(self.level(step), ground, full));
            cells
                .map(|(&ground, &full)| depth(to, ground, full) - depth(from.min(to), ground, full))
                .sum()
        } else {
            cells.filter(|&(_, &goes)| from < u64::from(goes) && u64::from(goes) <= to).count()
                as u64
        }
    }

    /// What one step changes, in short: `-4` or `+12`. Empty for the start.
    pub fn change(&self, step: u64) -> String {
        let sign = if self.narration.is_filling() { '+' } else { '-' };
        step.checked_sub(1)
            .map_or(String::new(), |before| format!("{sign}{}", self.amount(before, step)))
    }

    /// The start, the last step and evenly spaced ones between: at most `most`, but at least those two.
    pub fn sampled_steps(&self, most: u64) -> impl Iterator<Item = u64> + use<> {
        let (last, gaps) = (self.steps, self.steps.min(most.max(2) - 1));
        (0..=gaps).map(move |nth| last * nth / gaps.max(1))
    }

    /// How the story is told.
    pub fn narration(&self) -> &Narration {
        &self.narration
    }

    fn level(&self, step: u64) -> i64 {
        self.floor.saturating_add_unsigned(step)
    }
}

fn depth_at(level: i64, ground: i32, full: u32) -> u32 {
    u32::try_from((level - i64::from(ground)).max(0)).unwrap_or(u32::MAX).min(full)
}
