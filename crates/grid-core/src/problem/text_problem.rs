//! The descriptor: all that tools know of a problem's crate.

use std::fmt;

use crate::{
    Frames, Rng, Sample, ScanError, Scanner, Shape, Size, Traceable, TracedInput, Tracing,
};

/// Reads one input and gives its answer.
pub type TextSolver = fn(&mut Scanner<'_>, &mut Frames) -> Result<String, ScanError>;

/// Writes one input whose grid has about this size.
pub type TextGenerator = fn(Size, &mut Rng) -> String;

/// Given an input, a program's output and the solver's answer, says why the output is wrong.
pub type TextChecker = fn(&str, &str, &str) -> Result<(), String>;

/// Reads as much of an input as it needs, and calls [`Scanner::promise`] for each promise.
type PromiseCheck = fn(&mut Scanner<'_>) -> Result<(), ScanError>;

/// A kind of solver. It is shown as the name of its source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The one that gives the answers.
    Solver,
    /// The method to learn.
    Textbook,
    /// The rules followed literally: slow, and for small inputs only.
    Reference,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solver => "solver",
            Self::Textbook => "textbook",
            Self::Reference => "reference",
        })
    }
}

/// One of a crate's solvers.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// Which it is.
    pub method: Method,
    /// Its function.
    pub solve: TextSolver,
}

/// A solver that is wrong in a way that people's programs often are.
#[derive(Debug)]
pub struct Mistake {
    /// A short, stable name.
    pub name: &'static str,
    /// What it does, as the end of the sentence "your answers match ...".
    pub diagnosis: &'static str,
    /// It may be slow, so it gets only small inputs.
    pub solver: TextSolver,
}

impl Mistake {
    /// Names a wrong solver.
    pub const fn new(name: &'static str, diagnosis: &'static str, solver: TextSolver) -> Self {
        Self { name, diagnosis, solver }
    }
}

/// A problem file, samples and a solver. All else is an extra, which a `with_` call adds.
#[derive(Clone, Copy, Debug)]
#[must_use]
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
    /// The method to learn, if the solver is tuned beyond that.
    pub textbook: Option<TextSolver>,
    /// The rules followed literally, which tests hold the solver to.
    pub reference: Option<TextSolver>,
    /// A solver whose calls of `promise` say which inputs are legal, in place of the solver's own.
    pub validator: Option<TextSolver>,
    /// What the statement suggests but does not say. Only the inputs that we make must keep it.
    pub implied_promises: Option<PromiseCheck>,
    /// For inputs that random drawing seldom makes legal.
    pub generator: Option<TextGenerator>,
    /// Its own kinds of input.
    pub shapes: &'static [Shape],
    /// Whether it also has the shapes that any problem file gives, such as `random` and `blob`.
    pub has_general_shapes: bool,
    /// Known ways to get it wrong.
    pub mistakes: &'static [Mistake],
    /// Its streaming parser, trace and narration.
    pub tracing: Option<&'static Tracing>,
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
            textbook: None,
            reference: None,
            validator: None,
            implied_promises: None,
            generator: None,
            shapes: &[],
            has_general_shapes: true,
            mistakes: &[],
            tracing: None,
            checker: None,
            is_trivial: |_, _| false,
        }
    }

    /// Describes a problem whose input is the one grid that `T` reads, and whose solvers `T` names.
    /// It takes inputs of any size and in many forms, and its steps come from the trace.
    pub const fn traced<T: Traceable>(
        name: &'static str,
        file: &'static str,
        samples: &'static [Sample],
    ) -> Self {
        let mut problem =
            Self::new(name, file, samples, |input, _| ask::<T>(input, Method::Solver));
        if T::TEXTBOOK.is_some() {
            problem.textbook = Some(|input, _| ask::<T>(input, Method::Textbook));
        }
        if T::REFERENCE.is_some() {
            problem.reference = Some(|input, _| ask::<T>(input, Method::Reference));
        }
        problem.tracing = Some(&const { Tracing::of::<T>() });
        problem
    }

    /// Sets its hard inputs; see [`hard_inputs!`](crate::hard_inputs).
    pub const fn with_hard_inputs(self, hard_inputs: &'static [Sample]) -> Self {
        Self { hard_inputs, ..self }
    }

    /// Sets its textbook solver.
    #[expect(clippy::missing_panics_doc, reason = "in a static, it is an error of the build")]
    pub const fn with_textbook(self, textbook: TextSolver) -> Self {
        assert!(self.tracing.is_none(), "name this solver in `impl Traceable`, as `TEXTBOOK`");
        Self { textbook: Some(textbook), ..self }
    }

    /// Sets its reference.
    #[expect(clippy::missing_panics_doc, reason = "in a static, it is an error of the build")]
    pub const fn with_reference(self, reference: TextSolver) -> Self {
        assert!(self.tracing.is_none(), "name this solver in `impl Traceable`, as `REFERENCE`");
        Self { reference: Some(reference), ..self }
    }

    /// Sets its validator.
    pub const fn with_validator(self, validator: TextSolver) -> Self {
        Self { validator: Some(validator), ..self }
    }

    /// Sets the promises that its statement only implies. Generated and shrunk inputs keep them.
    /// An input that a person gives need not, so the solver must not count on them.
    pub const fn with_implied_promises(self, check: PromiseCheck) -> Self {
        Self { implied_promises: Some(check), ..self }
    }

    /// Sets its generator.
    pub const fn with_generator(self, generator: TextGenerator) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// Sets its own shapes. One that has the name of a general shape takes its place.
    pub const fn with_shapes(self, shapes: &'static [Shape]) -> Self {
        Self { shapes, ..self }
    }

    /// Leaves out the general shapes, where its own cover more. The hard ones stay.
    pub const fn without_general_shapes(self) -> Self {
        Self { has_general_shapes: false, ..self }
    }

    /// Sets its known mistakes.
    pub const fn with_mistakes(self, mistakes: &'static [Mistake]) -> Self {
        Self { mistakes, ..self }
    }

    /// Sets its checker.
    pub const fn with_checker(self, checker: TextChecker) -> Self {
        Self { checker: Some(checker), ..self }
    }

    /// Marks its trivial inputs. The function is given an input and its answer.
    pub const fn with_trivial(self, is_trivial: fn(&str, &str) -> bool) -> Self {
        Self { is_trivial, ..self }
    }

    /// The solvers that it has, the main one first.
    pub fn solvers(&self) -> Vec<Solver> {
        let all = [
            (Method::Solver, Some(self.solver)),
            (Method::Textbook, self.textbook),
            (Method::Reference, self.reference),
        ];
        all.into_iter()
            .filter_map(|(method, solve)| Some(Solver { method, solve: solve? }))
            .collect()
    }
}

fn ask<T: Traceable>(input: &mut Scanner<'_>, method: Method) -> Result<String, ScanError> {
    Ok(T::scan(input)?.answer(method).to_string())
}

/// The answer of `solver` for a whole input.
///
/// # Errors
/// If it refuses the input, or leaves some of it unread.
pub fn solve_text(
    input: &str,
    solver: TextSolver,
    frames: &mut Frames,
) -> Result<String, ScanError> {
    let mut scanner = Scanner::new(input);
    let answer = solver(&mut scanner, frames)?;
    scanner.end().map(|()| answer.trim_end().to_owned())
}
