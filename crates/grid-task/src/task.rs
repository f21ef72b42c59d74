//! One problem as tools see it, wherever it came from.

use std::io;
use std::sync::Arc;

use bstr::{BString, ByteSlice};
use grid_core::{Mistake, Size, Solver, TextProblem, TextSolver, Tracing, decode};
use itertools::Itertools;

use crate::{Case, Checker, CpuMeter, Dropped, Format, InputShape, ProblemFile};

/// A solution or a validator. It gives its output for an input, or why it has none.
/// An `io::Error` means that it could not be asked at all.
pub type Oracle = Box<dyn Fn(&[u8]) -> io::Result<Result<BString, Dropped>> + Send + Sync>;

/// Writes an input for a seed, whose grid has about the given size.
pub type Generator = Box<dyn Fn(u64, Size) -> io::Result<Vec<u8>> + Send + Sync>;

/// A problem: its file, its stored inputs and something that answers. All else is an extra, which it
/// may have or lack whatever its other extras are.
#[must_use]
pub struct Task {
    /// The name of its crate or folder.
    pub name: String,
    /// Its title, limits and format.
    pub file: ProblemFile,
    /// Its samples, in the online judge's format.
    pub samples: Vec<StoredInput>,
    /// Its stored inputs on which much happens, in the online judge's format. They have no answers.
    pub hard_inputs: Vec<StoredInput>,
    /// The CPU time that its solvers and other programs have taken so far.
    pub meter: CpuMeter,
    /// What decides whether an output is right, in place of comparing words.
    pub checker: Option<Arc<dyn Checker>>,
    /// What writes inputs beside the drawn ones. They have the shape [`InputShape::GENERATED`].
    pub generator: Option<Generator>,
    pub(crate) answers: Answers,
    pub(crate) promises: Promises,
    /// Its crate's descriptor, with the solvers and their extras.
    pub(crate) compiled: Option<TextProblem>,
}

/// Where the right answers come from.
pub(crate) enum Answers {
    /// Only the samples have any.
    Samples,
    Solver(TextSolver),
    /// Someone's program, which may be wrong itself.
    Program(Oracle),
}

/// What checks the promises that the format cannot state.
pub(crate) enum Promises {
    Unchecked,
    /// A crate's solver checks them as it answers.
    Solver(TextSolver),
    Validator(TextSolver),
    Program(Oracle),
}

/// An input that comes with a problem.
#[derive(Clone, Debug)]
pub struct StoredInput {
    /// The file's name, without `.in`.
    pub name: String,
    /// The input in the online judge's format.
    pub input: Vec<u8>,
    /// The answer that it comes with.
    pub answer: Option<BString>,
}

impl StoredInput {
    /// Names an input. `answer` is the contents of its answer file.
    pub fn new(name: impl Into<String>, input: Vec<u8>, answer: Option<&[u8]>) -> Self {
        let answer = answer.map(|bytes| decode(bytes).trim_end_with(char::is_whitespace).into());
        Self { name: name.into(), input, answer }
    }
}

impl Task {
    /// The task of a problem file. It can generate and validate, but has no solution yet.
    pub fn new(name: impl Into<String>, file: ProblemFile, samples: Vec<StoredInput>) -> Self {
        Self {
            name: name.into(),
            file,
            samples,
            hard_inputs: Vec::new(),
            meter: CpuMeter::default(),
            answers: Answers::Samples,
            promises: Promises::Unchecked,
            checker: None,
            generator: None,
            compiled: None,
        }
    }

    /// Its inputs.
    pub fn format(&self) -> &Format {
        &self.file.format
    }

    /// Sets what gives the right answers. The extras stay.
    pub fn with_solution(self, solution: Oracle) -> Self {
        Self { answers: Answers::Program(solution), ..self }
    }

    /// Sets what checks the promises that the format cannot state.
    pub fn with_validator(self, validator: Oracle) -> Self {
        Self { promises: Promises::Program(validator), ..self }
    }

    /// Whether any input can be answered. If not, only its samples can.
    pub fn has_solution(&self) -> bool {
        !matches!(self.answers, Answers::Samples)
    }

    /// Whether the answers come from someone's program, which may be wrong itself.
    pub fn has_outside_solution(&self) -> bool {
        matches!(self.answers, Answers::Program(_))
    }

    /// The solvers of its crate, the main one first.
    pub fn solvers(&self) -> Vec<Solver> {
        self.compiled.iter().flat_map(TextProblem::solvers).collect()
    }

    /// Its streaming parser, trace and narration.
    pub fn tracing(&self) -> Option<&'static Tracing> {
        self.compiled?.tracing
    }

    /// Whether it is known to check exactly what the statement promises. If not, an input that it
    /// accepts may still be illegal, and one that it drops may be legal.
    pub fn has_all_promises(&self) -> bool {
        matches!(self.promises, Promises::Solver(_) | Promises::Validator(_))
    }

    /// The shapes that its crate has.
    pub fn own_shapes(&self) -> Vec<InputShape> {
        self.compiled.iter().flat_map(|problem| problem.shapes).map(InputShape::from).collect()
    }

    /// The shapes for benches and large snapshots: its own, or else all.
    pub fn shapes_to_measure(&self) -> Vec<InputShape> {
        let own = self.own_shapes();
        if own.is_empty() { self.shapes() } else { own }
    }

    /// The generator's shape, its own shapes, and the general ones. The first is the default.
    pub fn shapes(&self) -> Vec<InputShape> {
        let mut shapes = Vec::from_iter(self.generator.is_some().then_some(InputShape::GENERATED));
        if self.format().is_free() {
            return shapes;
        }
        shapes.extend(self.own_shapes());
        if self.compiled.is_none_or(|problem| problem.has_general_shapes) {
            shapes.extend(InputShape::OF_ANY_FORMAT);
            if self.format().has_fixed_cells() {
                shapes.extend(InputShape::WITH_CORNERS);
            }
        }
        shapes.extend(InputShape::hard_ones(self.format()));
        shapes.into_iter().unique_by(|shape| shape.name).collect()
    }

    /// Whether nothing happens in a case. It is legal, but the online judge may never give it.
    pub fn is_trivial(&self, case: &Case) -> bool {
        let input = str::from_utf8(&case.input).unwrap_or_default();
        self.compiled
            .is_some_and(|problem| (problem.is_trivial)(input, &case.answer.to_str_lossy()))
    }

    /// Known ways to get it wrong.
    pub fn mistakes(&self) -> &'static [Mistake] {
        self.compiled.map_or(&[], |problem| problem.mistakes)
    }
}
