//! One problem as tools see it, wherever it came from.

use std::io::{self, Read, Write};
use std::time::Duration;

use grid_core::{Diagnostic, Method, Mistake, Parsed, Size, decode};

use crate::reader::TolerantReader;
use crate::shape::Painter;
use crate::steps::StepsSolver;
use crate::{Case, Checker, Draft, Dropped, Format, ProblemFile, Series, Shape, answer_text};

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
    /// Drops the inputs that we should not make, although the statement does not rule them out.
    pub(crate) implied_promises: Option<Oracle>,
    pub(crate) generator: Option<Generator>,
    pub(crate) checker: Option<Checker>,
    pub(crate) own_shapes: Vec<Shape>,
    pub(crate) mistakes: &'static [Mistake],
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
    /// Whether it drops all that the validator would, so that one run does for both.
    pub validates: bool,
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
            implied_promises: None,
            generator: None,
            checker: None,
            own_shapes: Vec::new(),
            mistakes: &[],
            is_trivial: Box::new(|_| false),
            reader: None,
            steps: None,
        }
    }

    /// Sets what gives the right answers. The extras stay.
    #[must_use]
    pub fn with_solution(self, answer: Oracle) -> Self {
        Self { solution: Some(Solution { answer, of_stream: None, validates: false }), ..self }
    }

    /// Sets what checks the promises that the format cannot state.
    #[must_use]
    pub fn with_validator(self, validator: Oracle) -> Self {
        let solution = self.solution.map(|solution| Solution { validates: false, ..solution });
        Self { validator: Some(validator), solution, ..self }
    }

    /// Sets what writes inputs beside the drawn ones. They have the shape [`Shape::GENERATED`].
    #[must_use]
    pub fn with_generator(self, generator: Generator) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// Sets what decides whether an output is right, in place of comparing tokens.
    #[must_use]
    pub fn with_checker(self, checker: Checker) -> Self {
        Self { checker: Some(checker), ..self }
    }

    /// Whether any input can be answered. If not, only its samples can.
    pub fn has_solution(&self) -> bool {
        self.solution.is_some()
    }

    /// Whether [`Shape::GENERATED`] is one of its shapes.
    pub fn has_generator(&self) -> bool {
        self.generator.is_some()
    }

    /// Its generator's shape, and then its own or else those that any format has. The first is
    /// the default.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::from_iter(self.has_generator().then_some(Shape::GENERATED));
        if !self.own_shapes.is_empty() {
            shapes.extend(&self.own_shapes);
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
        self.mistakes
    }

    /// What a program that makes `mistake` answers.
    pub fn mistaken_answer(&self, mistake: &Mistake, input: &[u8]) -> Option<String> {
        let cells = self.reader.as_ref()?.cells(input).ok()?.value;
        Some((mistake.solve)(&cells).to_string())
    }

    /// Whether an input that meets the format also keeps the promises that no format can state.
    ///
    /// # Errors
    /// If the validator cannot be run.
    pub fn keeps_promises(&self, input: &[u8]) -> io::Result<Result<(), Dropped>> {
        self.validator.as_ref().map_or(Ok(Ok(())), |validator| Ok(validator(input)?.map(drop)))
    }

    /// Whether a well-formed input keeps what the statement only implies.
    fn keeps_implied_promises(&self, input: &[u8]) -> io::Result<Result<(), Dropped>> {
        self.implied_promises.as_ref().map_or(Ok(Ok(())), |check| Ok(check(input)?.map(drop)))
    }

    /// Whether a well-formed input keeps both the stated and the implied promises.
    pub(crate) fn keeps_all_promises(&self, input: &[u8]) -> io::Result<Result<(), Dropped>> {
        match self.keeps_promises(input)? {
            Ok(()) => self.keeps_implied_promises(input),
            Err(dropped) => Ok(Err(dropped)),
        }
    }

    fn answer(&self, input: &[u8]) -> io::Result<Result<String, Dropped>> {
        if let Some(solution) = &self.solution {
            return (solution.answer)(input);
        }
        let sample = self.samples.iter().find(|sample| sample.input == input);
        sample.and_then(|sample| sample.answer.clone()).map(Ok).ok_or_else(|| {
            io::Error::other("the problem has no solution, and this is none of its samples")
        })
    }

    fn answered(&self, draft: Draft, answer: &str, size: Option<Size>) -> Case {
        Case { checker: self.checker.clone(), ..Case::new(draft.name, draft.input, answer, size) }
    }

    /// Validates and solves an input. Nothing illegal gets as far as the solution.
    ///
    /// Unless the input is a sample, it must also keep the promises that the statement only implies.
    /// [`Task::read_case`] does not ask that.
    ///
    /// # Errors
    /// If the validator or the solution cannot be run.
    pub fn case(&self, draft: Draft) -> io::Result<Result<Case, Dropped>> {
        let case = match self.legal_case(draft)? {
            Ok(case) => case,
            Err(dropped) => return Ok(Err(dropped)),
        };
        if self.samples.iter().any(|sample| sample.input == case.input) {
            return Ok(Ok(case));
        }
        Ok(self.keeps_implied_promises(&case.input)?.map(|()| case))
    }

    /// Solves any input that the statement allows.
    fn legal_case(&self, draft: Draft) -> io::Result<Result<Case, Dropped>> {
        match self.format.read(&draft.input).map(|input| self.format.size_of(&input)) {
            Ok(size) => self.well_formed_case(draft, size),
            Err(breach) => Ok(Err(Dropped::Illegal(breach.to_string()))),
        }
    }

    /// Solves an input that is known to meet the format, and whose first grid has this `size`.
    fn well_formed_case(
        &self,
        draft: Draft,
        size: Option<Size>,
    ) -> io::Result<Result<Case, Dropped>> {
        if !self.solution.as_ref().is_some_and(|solution| solution.validates)
            && let Err(dropped) = self.keeps_promises(&draft.input)?
        {
            return Ok(Err(dropped));
        }
        Ok(self.answer(&draft.input)?.map(|answer| self.answered(draft, &answer, size)))
    }

    /// Reads and solves an input as a person wrote it.
    ///
    /// A tolerant reader takes many forms and any size. Without one, the solution may count on
    /// the limits, so only blanks and the encoding are forgiven.
    ///
    /// # Errors
    /// If the input is refused or cannot be solved.
    pub fn read_case(&self, name: &str, input: impl Read) -> Result<Parsed<Case>, Diagnostic> {
        if let Some(reader) = &self.reader {
            let cells = reader.cells(input)?;
            let text = reader.text(&cells.value);
            let answer = self.answer(&text)?.map_err(Diagnostic::of_whole_input)?;
            let draft = Draft::new(name, text);
            return Ok(cells.map(|cells| self.answered(draft, &answer, Some(cells.size()))));
        }
        let values = self.format.read_loosely(&self.format.load(input)?)?;
        let size = self.format.size_of(&values);
        let draft = Draft::new(name, self.format.write(&values));
        // The values take eight bytes each, and the solver can use that memory.
        drop(values);
        let case = self.well_formed_case(draft, size).map_err(Diagnostic::of_whole_input)?;
        Ok(Parsed::new(case.map_err(Diagnostic::of_whole_input)?))
    }

    /// The answer of [`Task::read_case`], without keeping a large input in memory as text.
    ///
    /// # Errors
    /// If the input is refused or cannot be solved.
    pub fn solve(&self, mut input: impl Read) -> Result<Parsed<String>, Diagnostic> {
        match self.solution.as_ref().and_then(|solution| solution.of_stream.as_ref()) {
            Some(of_stream) => of_stream(&mut input),
            None => Ok(self.read_case("", input)?.map(|case| case.answer)),
        }
    }

    /// Writes the input of a shape, a size and a seed, and tells the size of its first grid.
    ///
    /// A problem's own shapes take any size. The others are legal, and take the nearest legal size.
    ///
    /// # Errors
    /// `NotFound` if no legal input is found; any other if `out` or one of its programs fails.
    pub fn generate(
        &self,
        shape: Shape,
        size: Size,
        seed: u64,
        mut out: impl Write,
    ) -> io::Result<Option<Size>> {
        const TRIES: usize = 50;
        if let Painter::Own(own) = shape.painter
            && let Some(reader) = &self.reader
        {
            return reader.write(&own.generate(size, seed), out).map(|()| Some(size));
        }
        let mut series = Series::new(self, seed);
        let mut reason = "the rules leave no room for it".to_owned();
        for draft in (0..TRIES).filter_map(|_| series.shape(shape, size)) {
            let legality = match self.format.validate(&draft.input) {
                Ok(()) => self.keeps_all_promises(&draft.input)?,
                Err(breach) => Err(Dropped::Illegal(breach.to_string())),
            };
            match legality {
                Ok(()) => {
                    out.write_all(&draft.input)?;
                    return Ok(self.format.size_in(&draft.input));
                }
                Err(dropped) => reason = dropped.to_string(),
            }
        }
        series.require_working_generator()?;
        Err(io::Error::new(
            io::ErrorKind::NotFound,
            format!("found no legal input of this shape and size in {TRIES} tries: {reason}"),
        ))
    }
}
