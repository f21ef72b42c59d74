//! The descriptor of a problem whose input a `problem.toml` describes, and whose answer is any text.

use std::ops::Range;

use itertools::Itertools;

use crate::{Frames, Panel, Sample, ScanError, Scanner, side_by_side};

/// Reads one input and gives its answer.
pub type TextSolver = fn(&mut Scanner<'_>, &mut Frames) -> Result<String, ScanError>;

/// A problem file with a function that answers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TextProblem {
    /// The name of its crate and binary.
    pub name: &'static str,
    /// The text of its `problem.toml`.
    pub file: &'static str,
    /// The inputs in its `samples/` folder.
    pub samples: &'static [Sample],
    /// Its solver.
    pub solver: TextSolver,
    /// The rules followed literally, which tests hold the solver to.
    pub reference: Option<TextSolver>,
}

impl TextProblem {
    /// Describes a problem; see [`samples!`](crate::samples).
    pub const fn new(
        name: &'static str,
        file: &'static str,
        samples: &'static [Sample],
        solver: TextSolver,
    ) -> Self {
        Self { name, file, samples, solver, reference: None }
    }

    /// Sets its reference.
    #[must_use]
    pub const fn with_reference(self, reference: TextSolver) -> Self {
        Self { reference: Some(reference), ..self }
    }

    /// The solver's answer.
    ///
    /// # Errors
    /// If the solver refuses the input, or leaves some of it unread.
    pub fn solve(&self, input: &str, frames: &mut Frames) -> Result<String, ScanError> {
        let mut scanner = Scanner::new(input);
        let answer = (self.solver)(&mut scanner, frames)?;
        scanner.end().map(|()| answer.trim_end().to_owned())
    }
}

impl Frames {
    /// Keeps the frames of these numbers, counted from 0.
    pub fn keeping(wanted: Range<usize>) -> Self {
        Self { wanted: vec![wanted], ..Self::default() }
    }

    /// Of a run that shows `count` frames, keeps the first, the last and evenly spaced ones
    /// between: at most `most`, but at least those two.
    pub fn spread(count: usize, most: usize) -> Self {
        let last = count.saturating_sub(1);
        let gaps = last.min(most.max(2) - 1);
        let numbers = (0..=gaps).map(|nth| last * nth / gaps.max(1));
        Self { wanted: numbers.map(|number| number..number + 1).collect(), ..Self::default() }
    }

    /// How many frames the solver has shown, kept or not.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The kept frames, side by side in `width` columns.
    pub fn layout(&self, width: usize) -> String {
        let panels = self.kept.iter().map(|(title, picture)| Panel::of_text(title, picture));
        let text = side_by_side(&panels.collect_vec(), width, |_, text| text.to_owned());
        if self.kept.len() == self.count {
            return text;
        }
        format!("{text}\n\n({} of {} frames)", self.kept.len(), self.count)
    }
}
