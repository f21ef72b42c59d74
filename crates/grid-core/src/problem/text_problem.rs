//! The descriptor of a problem whose input a `problem.toml` describes, and whose answer is any text.

use crate::{Frames, Rng, Sample, ScanError, Scanner, Size};

/// Reads one input and gives its answer.
pub type TextSolver = fn(&mut Scanner<'_>, &mut Frames) -> Result<String, ScanError>;

/// Writes one input whose grid has about this size.
pub type TextGenerator = fn(Size, &mut Rng) -> String;

/// Given an input, a program's output and the solver's answer, says why the output is wrong.
pub type TextChecker = fn(&str, &str, &str) -> Result<(), String>;

/// Reads as much of an input as it needs, and calls [`Scanner::promise`] for each promise.
type PromiseCheck = fn(&mut Scanner<'_>) -> Result<(), ScanError>;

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
    /// The inputs in its `hard/` folder, on which much happens.
    pub hard_inputs: &'static [Sample],
    /// Its solver.
    pub solver: TextSolver,
    /// The rules followed literally, which tests hold the solver to.
    pub reference: Option<TextSolver>,
    /// A solver whose calls of `promise` say which inputs are legal, in place of the solver's own.
    pub validator: Option<TextSolver>,
    /// What the statement suggests but does not say. Only the inputs that we make must keep it.
    pub implied_promises: Option<PromiseCheck>,
    /// For inputs that random drawing seldom makes legal.
    pub generator: Option<TextGenerator>,
    /// For several right answers or a tolerance.
    pub checker: Option<TextChecker>,
    /// Whether nothing happens in an input with this answer, so that the online judge may never
    /// give it.
    pub is_trivial: fn(&str, &str) -> bool,
}

impl TextProblem {
    /// Describes a problem; see [`samples!`](crate::samples).
    pub const fn new(
        name: &'static str,
        file: &'static str,
        samples: &'static [Sample],
        solver: TextSolver,
    ) -> Self {
        Self {
            name,
            file,
            samples,
            hard_inputs: &[],
            solver,
            reference: None,
            validator: None,
            implied_promises: None,
            generator: None,
            checker: None,
            is_trivial: |_, _| false,
        }
    }

    /// Sets its hard inputs; see [`hard_inputs!`](crate::hard_inputs).
    #[must_use]
    pub const fn with_hard_inputs(self, hard_inputs: &'static [Sample]) -> Self {
        Self { hard_inputs, ..self }
    }

    /// Sets its reference.
    #[must_use]
    pub const fn with_reference(self, reference: TextSolver) -> Self {
        Self { reference: Some(reference), ..self }
    }

    /// Sets its validator.
    #[must_use]
    pub const fn with_validator(self, validator: TextSolver) -> Self {
        Self { validator: Some(validator), ..self }
    }

    /// The same problem, answered by whichever solver knows its promises.
    #[must_use]
    pub fn by_validator(self) -> Self {
        Self { solver: self.validator.unwrap_or(self.solver), ..self }
    }

    /// Sets the promises that its statement only implies. Generated and shrunk inputs keep them.
    /// An input that a person gives need not, so the solver must not count on them.
    #[must_use]
    pub const fn with_implied_promises(self, check: PromiseCheck) -> Self {
        Self { implied_promises: Some(check), ..self }
    }

    /// Sets its generator.
    #[must_use]
    pub const fn with_generator(self, generator: TextGenerator) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// Sets its checker.
    #[must_use]
    pub const fn with_checker(self, checker: TextChecker) -> Self {
        Self { checker: Some(checker), ..self }
    }

    /// Marks its trivial inputs. The function is given an input and its answer.
    #[must_use]
    pub const fn with_trivial(self, is_trivial: fn(&str, &str) -> bool) -> Self {
        Self { is_trivial, ..self }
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
