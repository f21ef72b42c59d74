//! Turns a trace back into frames, one cell at a time, so that no frame is ever stored.

use grid_core::{
    Grid, Method, Narration, Numbers, Plot, Position, Role, Size, TracedInput, Tracing,
};
use itertools::Itertools;

use super::holes;

/// What happens to one grid, from step 0 (the start) to step [`Story::steps`].
/// It holds 5 bytes a cell, or 8 if the values do not fit a byte.
pub struct Story {
    /// How its problem writes cells, and which values it allows.
    pub tracing: &'static Tracing,
    /// How it is told.
    pub narration: Narration,
    values: Numbers,
    /// The trace. When cells are removed, a cell that starts empty needs no trace. It holds the
    /// first step in which it is no longer a sealed hole, or 0.
    marks: Grid<u32>,
    /// The answer.
    pub answer: u64,
    /// The number of the last step.
    pub steps: u64,
    /// The least and the greatest of the cells' values.
    pub value_range: (i32, i32),
    /// The greatest number in the trace.
    pub highest_trace: u32,
    /// The level at step 0 of a filling.
    floor: i64,
}

impl Story {
    /// Solves `input` with one of its solvers, and prepares to show it.
    pub(crate) fn new(
        tracing: &'static Tracing,
        narration: Narration,
        input: &dyn TracedInput,
        method: Method,
    ) -> Self {
        let cells = input.cells();
        let value_range = cells.cells().iter().copied().minmax().into_option().unwrap_or_default();
        let values = if value_range.0 >= 0 && value_range.1 <= 9 {
            let digits = cells.map(|cell| u8::try_from(cell).unwrap_or(0));
            drop(cells);
            Numbers::Digits(digits)
        } else {
            Numbers::Wide(cells)
        };
        let answer = input.answer(method);
        let marks = input.trace(method);
        let highest_trace = marks.cells().iter().copied().max().unwrap_or(0);
        let mut story = Self {
            tracing,
            narration,
            values,
            marks,
            answer,
            steps: highest_trace.into(),
            value_range,
            highest_trace,
            floor: 0,
        };
        match narration.plot {
            Plot::Removal => {}
            Plot::RemovalWithHoles => {
                holes::mark_holes(|at| value_at(&story.values, at) == 0, &mut story.marks);
            }
            Plot::Filling => story.find_levels(),
        }
        story
    }

    fn find_levels(&mut self) {
        let wet = self.marks.iter().filter(|&(_, &depth)| depth > 0);
        let levels = wet.flat_map(|(at, &depth)| {
            let ground = i64::from(self.value(at));
            [ground, ground + i64::from(depth)]
        });
        let (floor, surface) = levels.minmax().into_option().unwrap_or_default();
        self.floor = floor;
        self.steps = surface.abs_diff(floor);
    }

    /// The grid's dimensions.
    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// A cell's value at the start.
    pub fn value(&self, at: Position) -> i32 {
        value_at(&self.values, at)
    }

    /// A cell's number in the trace, which [`Narration::trace_means`] explains.
    pub fn trace_at(&self, at: Position) -> u32 {
        let has_holes = self.narration.plot == Plot::RemovalWithHoles;
        if has_holes && self.value(at) == 0 { 0 } else { self.marks[at] }
    }

    /// What a cell is in a step.
    pub fn role(&self, step: u64, at: Position) -> Role {
        if self.narration.is_filling() {
            return if self.depth(step, at) > 0 { Role::Water } else { Role::Solid };
        }
        // Step 0 shows the same sealed holes as step 1.
        match (self.value(at), u64::from(self.marks[at])) {
            (0, opened) if step.max(1) < opened => Role::Sealed,
            (0, _) => Role::Empty,
            (_, goes) if goes == 0 || step < goes => Role::Solid,
            (_, goes) if step == goes => Role::Going,
            _ => Role::Empty,
        }
    }

    /// How deep the water on a cell is in a step of a filling.
    pub fn depth(&self, step: u64, at: Position) -> u32 {
        depth_at(self.level(step), self.value(at), self.marks[at])
    }

    /// The heading of a step: `start`, `wave 3`.
    pub fn title(&self, step: u64) -> String {
        if step == 0 {
            "start".to_owned()
        } else if self.narration.is_filling() {
            format!("{} {}", self.narration.step, self.level(step))
        } else {
            format!("{} {step}", self.narration.step)
        }
    }

    /// How much the steps after `from`, up to and including `to`, change: cells taken, or units filled.
    pub fn amount(&self, from: u64, to: u64) -> u64 {
        let (low, high) = (self.level(from.min(to)), self.level(to));
        let amount_at = |(at, &mark): (Position, &u32)| {
            let value = self.value(at);
            if self.narration.is_filling() {
                u64::from(depth_at(high, value, mark) - depth_at(low, value, mark))
            } else {
                u64::from(value != 0 && from < mark.into() && to >= mark.into())
            }
        };
        self.marks.iter().map(amount_at).sum()
    }

    /// What one step changes, in short: `-4` or `+12`. Empty for the start.
    pub fn change(&self, step: u64) -> String {
        let sign = if self.narration.is_filling() { '+' } else { '-' };
        step.checked_sub(1)
            .map_or(String::new(), |before| format!("{sign}{}", self.amount(before, step)))
    }

    /// The start, the last step and evenly spaced ones between: at most `most`, but at least those two.
    pub fn sampled_steps(&self, most: u64) -> impl Iterator<Item = u64> + use<> {
        let last = self.steps;
        let gaps = last.min(most.max(2) - 1);
        (0..=gaps).map(move |nth| last * nth / gaps.max(1))
    }

    fn level(&self, step: u64) -> i64 {
        self.floor.saturating_add_unsigned(step)
    }
}

#[inline]
fn value_at(values: &Numbers, at: Position) -> i32 {
    match values {
        Numbers::Digits(grid) => grid[at].into(),
        Numbers::Wide(grid) => grid[at],
    }
}

fn depth_at(level: i64, ground: i32, full: u32) -> u32 {
    u32::try_from((level - i64::from(ground)).max(0)).unwrap_or(u32::MAX).min(full)
}
