//! The descriptor of a problem whose input a `problem.toml` describes, and whose answer is any text.

use crate::{Frames, Sample, ScanError, Scanner};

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
