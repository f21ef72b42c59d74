//! One problem as tools see it, wherever it came from.

use std::io::{self, Read};
use std::time::Duration;

use grid_core::{Diagnostic, Method, Mistake, Notation, Parsed, Size, decode};

use crate::case::Comparison;
use crate::reader::TolerantReader;
use crate::steps::StepsSolver;
use crate::{Case, Checker, Dropped, Format, ProblemFile, Shape, answer_text};

/// A solution or a validator. It gives its output for an input, or why it has none.
/// An `io::Error` means that it could not be asked at all.
pub type Oracle = Box<dyn Fn(&[u8]) -> io::Result<Result<String, Dropped>> + Send + Sync>;

/// Writes an input for a seed, whose grid has about the given size.
pub type Generator = Box<dyn Fn(u64, Size) -> io::Result<Vec<u8>> + Send + Sync>;

/// Looks for the line at which a solution goes wrong on an input. Its text is safe to print.
pub type Inspector = Box<dyn Fn(&[u8]) -> Option<String> + Send + Sync>;

/// A problem: its inputs, its limits and something that answers. All else is an extra, which it may
/// have or lack whatever its other extras are.
#[non_exhaustive]
pub struct Task {
    /// The name of its crate or folder.
    pub name: String,
    /// Its title.
    pub title: Option<String>,
    /// Its number on the online judge.
    pub number: Option<u32>,
    /// The time for one input.
    pub time: Duration,
    /// Whether slow languages get more.
    pub has_extra_time: bool,
    /// The memory for one input, in units of 2²⁰ bytes.
    pub memory_mb: u64,
    /// Its inputs.
    pub format: Format,
    /// Its samples, in the online judge's format.
    pub samples: Vec<Sample>,
    /// Its samples as they are in their files, with any that the online judge would never give.
    pub written_samples: Vec<Sample>,
    /// Its stored inputs on which much happens, in the online judge's format. They have no answers.
    pub hard_inputs: Vec<Sample>,
    /// What it asks, in one line. It may be empty.
    pub question: &'static str,
    /// The solvers that can tell its steps.
    pub methods: Vec<Method>,
    /// What its problem file may not mean as it was understood.
    pub warnings: Vec<Diagnostic>,
    /// Set if the solution is someone's program, which may be wrong itself.
    pub inspector: Option<Inspector>,
    pub(crate) solution: Option<Solution>,
    pub(crate) validator: Option<Oracle>,
    pub(crate) has_all_promises: bool,
    /// Drops the inputs that we should not make, although the statement does not rule them out.
    pub(crate) implied_promises: Option<Oracle>,
    pub(crate) generator: Option<Generator>,
    pub(crate) comparison: Comparison,
    pub(crate) own_shapes: Option<OwnShapes>,
    pub(crate) mistakes: Option<KnownMistakes>,
    pub(crate) is_trivial: Box<dyn Fn(&Case) -> bool + Send + Sync>,
    pub(crate) reader: Option<TolerantReader>,
    pub(crate) steps: Option<StepsSolver>,
}

type StreamSolver = Box<dyn Fn(&mut dyn Read) -> Result<Parsed<String>, Diagnostic> + Send + Sync>;

/// What gives the right answers.
pub(crate) struct Solution {
    pub answer: Oracle,
    /// The same answer for an input as a person wrote it, which may be too large to keep as text.
    pub of_stream: Option<StreamSolver>,
    /// Whether it also rejects every illegal input, so that the validator need not run.
    pub validates: bool,
    /// Whether it can be asked thousands of times without a noticeable wait.
    pub is_fast: bool,
}

/// A problem's own shapes. They give grids of numbers, which `notation` writes as inputs.
pub(crate) struct OwnShapes {
    pub list: Vec<Shape>,
    pub notation: Notation,
}

/// Wrong solvers. They take grids of numbers, which `reader` reads from inputs.
pub(crate) struct KnownMistakes {
    pub list: &'static [Mistake],
    pub reader: TolerantReader,
}

/// An input that comes with a problem.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sample {
    /// The file's name, without `.in`.
    pub name: String,
    /// The input in the online judge's format.
    pub input: Vec<u8>,
    /// The answer that it comes with.
    pub answer: Option<String>,
}

impl Sample {
    /// Names an input. `answer` is the contents of its answer file.
    pub fn new(name: impl Into<String>, input: Vec<u8>, answer: Option<&[u8]>) -> Self {
        let answer = answer.map(|bytes| answer_text(&decode(bytes)));
        Self { name: name.into(), input, answer }
    }
}

impl Task {
    /// The task of a problem file. It can generate and validate, but has no solution yet.
    /// Limits that the file leaves out are 0.
    pub fn new(name: impl Into<String>, file: ProblemFile, samples: Vec<Sample>) -> Self {
        Self {
            title: file.title,
            warnings: file.warnings,
            number: file.number,
            time: file.time.unwrap_or_default(),
            has_extra_time: file.has_extra_time,
            memory_mb: file.memory_mb.unwrap_or_default(),
            ..Self::of_format(name.into(), file.format, samples)
        }
    }

    pub(crate) fn of_format(name: String, format: Format, samples: Vec<Sample>) -> Self {
        Self {
            name,
            title: None,
            number: None,
            time: Duration::ZERO,
            has_extra_time: true,
            memory_mb: 0,
            format,
            written_samples: samples.clone(),
            samples,
            hard_inputs: Vec::new(),
            question: "",
            methods: Vec::new(),
            warnings: Vec::new(),
            inspector: None,
            solution: None,
            validator: None,
            has_all_promises: false,
            implied_promises: None,
            generator: None,
            comparison: Comparison::Words,
            own_shapes: None,
            mistakes: None,
            is_trivial: Box::new(|_| false),
            reader: None,
            steps: None,
        }
    }

    /// Sets what gives the right answers. The extras stay.
    #[must_use]
    pub fn with_solution(self, answer: Oracle) -> Self {
        let solution = Solution { answer, of_stream: None, validates: false, is_fast: false };
        Self { solution: Some(solution), ..self }
    }

    /// Sets what checks the promises that the format cannot state.
    #[must_use]
    pub fn with_validator(self, validator: Oracle) -> Self {
        let solution = self.solution.map(|solution| Solution { validates: false, ..solution });
        Self { validator: Some(validator), has_all_promises: false, solution, ..self }
    }

    /// Sets what writes inputs beside the drawn ones. They have the shape [`Shape::GENERATED`].
    #[must_use]
    pub fn with_generator(self, generator: Generator) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// Sets what decides whether an output is right, in place of comparing tokens.
    #[must_use]
    pub fn with_checker(self, checker: Checker) -> Self {
        Self { comparison: Comparison::Checker(checker), ..self }
    }

    /// Makes right words on the wrong lines an error, unless a checker decides.
    #[must_use]
    pub fn minding_lines(self) -> Self {
        match self.comparison {
            Comparison::Words => Self { comparison: Comparison::Lines, ..self },
            _ => self,
        }
    }

    /// Whether any input can be answered. If not, only its samples can.
    pub fn has_solution(&self) -> bool {
        self.solution.is_some()
    }

    /// Whether it is known to check exactly what the statement promises. If not, an input that it
    /// accepts may still be illegal, and one that it drops may be legal.
    pub fn has_all_promises(&self) -> bool {
        self.has_all_promises
    }

    /// Whether a right output may differ from a case's answer.
    pub fn has_checker(&self) -> bool {
        matches!(self.comparison, Comparison::Checker(_))
    }

    /// Whether [`Shape::GENERATED`] is one of its shapes.
    pub fn has_generator(&self) -> bool {
        self.generator.is_some()
    }

    /// The generator's shape, if any, and then the problem's own shapes. A problem without shapes
    /// of its own gets the general ones. The first is the default.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::from_iter(self.has_generator().then_some(Shape::GENERATED));
        if let Some(own) = self.own_shapes.as_ref().filter(|own| !own.list.is_empty()) {
            shapes.extend(&own.list);
            return shapes;
        }
        shapes.extend(Shape::OF_ANY_FORMAT);
        if self.format.has_fixed_cells() {
            shapes.extend(Shape::WITH_CORNERS);
        }
        shapes.extend(Shape::hard_ones(&self.format));
        shapes
    }

    /// Whether nothing happens in a case. It is legal, but the online judge may never give it.
    pub fn is_trivial(&self, case: &Case) -> bool {
        (self.is_trivial)(case)
    }

    /// Known ways to get it wrong.
    pub fn mistakes(&self) -> &'static [Mistake] {
        self.mistakes.as_ref().map_or(&[], |mistakes| mistakes.list)
    }

    /// What a program that makes `mistake` answers.
    pub fn mistaken_answer(&self, mistake: &Mistake, input: &[u8]) -> Option<String> {
        let cells = self.mistakes.as_ref()?.reader.cells(input).ok()?.value;
        Some((mistake.solve)(&cells).to_string())
    }
}
