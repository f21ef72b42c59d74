//! One problem as tools see it, wherever it came from.

use std::io::{self, Read, Write};
use std::time::Duration;

use grid_core::{Diagnostic, Frames, Mistake, Parsed, Problem, Size, TextProblem};

use crate::shape::Painter;
use crate::{
    Case, Draft, Dropped, Format, ProblemFile, Series, Shape, descriptor, run_solver, show_input,
};

/// A solution or a validator. It gives its output for an input, or why it has none.
/// An `io::Error` means that it could not be asked at all.
pub type Oracle = Box<dyn Fn(&[u8]) -> io::Result<Result<String, Dropped>> + Send + Sync>;

/// A problem: its inputs, its limits and its right answers.
#[non_exhaustive]
pub struct Task {
    /// The name of its crate or folder.
    pub name: String,
    /// Its title.
    pub title: Option<String>,
    /// Its number on the judge.
    pub number: Option<u32>,
    /// The time for one input.
    pub time: Duration,
    /// The memory for one input, in units of 2²⁰ bytes.
    pub memory_mb: u64,
    /// Its inputs.
    pub format: Format,
    /// Its samples, in the judge's format.
    pub samples: Vec<Sample>,
    solver: Solver,
    validator: Option<Oracle>,
}

/// What gives the right answers.
enum Solver {
    Descriptor(Box<Problem>),
    Function(TextProblem),
    Oracle(Oracle),
    Missing,
}

/// An input that comes with a problem.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sample {
    /// The file's name, without `.in`.
    pub name: String,
    /// The input in the judge's format.
    pub input: Vec<u8>,
    /// The answer that it comes with.
    pub answer: Option<String>,
}

impl Sample {
    /// Names an input. `answer` is the contents of its answer file.
    pub fn new(name: impl Into<String>, input: Vec<u8>, answer: Option<&[u8]>) -> Self {
        let answer = answer.map(String::from_utf8_lossy);
        let answer = answer.map(|text| text.trim_start_matches('\u{feff}').to_owned());
        Self { name: name.into(), input, answer }
    }
}

impl From<&Problem> for Task {
    fn from(problem: &Problem) -> Self {
        let file = descriptor::file(problem);
        let samples = descriptor::samples(problem, &file);
        let solver = Solver::Descriptor(Box::new(problem.clone()));
        Self { solver, ..Self::new(problem.name, file, samples) }
    }
}

impl Task {
    /// The task of a problem file. It can generate and validate, but has no solution yet.
    /// Limits that the file leaves out are 0.
    pub fn new(name: impl Into<String>, file: ProblemFile, samples: Vec<Sample>) -> Self {
        Self {
            name: name.into(),
            title: file.title,
            number: file.number,
            time: file.time.unwrap_or_default(),
            memory_mb: file.memory_mb.unwrap_or_default(),
            format: file.format,
            samples,
            solver: Solver::Missing,
            validator: None,
        }
    }

    /// Sets what gives the right answers.
    #[must_use]
    pub fn with_solution(self, solution: Oracle) -> Self {
        Self { solver: Solver::Oracle(solution), ..self }
    }

    pub(crate) fn with_function(self, problem: TextProblem) -> Self {
        Self { solver: Solver::Function(problem), ..self }
    }

    /// Sets what checks the promises that the format cannot state.
    #[must_use]
    pub fn with_validator(self, validator: Oracle) -> Self {
        Self { validator: Some(validator), ..self }
    }

    /// The descriptor, if it has one. Stories come from that.
    pub fn descriptor(&self) -> Option<&Problem> {
        match &self.solver {
            Solver::Descriptor(problem) => Some(problem),
            _ => None,
        }
    }

    /// Whether its solver is a crate's function, which can show [`Task::frames`].
    pub fn has_frames(&self) -> bool {
        matches!(self.solver, Solver::Function(_))
    }

    /// Has the solver show its state for a legal input.
    pub fn frames(&self, input: &[u8], frames: Frames) -> Option<Frames> {
        let Solver::Function(problem) = &self.solver else { return None };
        Some(run_solver(problem, input, frames).ok()?.ok()?.1)
    }

    /// Its own shapes, or else those that any format has. The first is the default.
    pub fn shapes(&self) -> Vec<Shape> {
        match self.descriptor().map(|problem| problem.shapes) {
            Some(own) if !own.is_empty() => own.iter().map(Shape::from).collect(),
            _ => Shape::OF_ANY_FORMAT.to_vec(),
        }
    }

    /// Whether nothing happens in a case. Such a one is legal, but the judge may never give it.
    pub fn is_trivial(&self, case: &Case) -> bool {
        let answer = self.descriptor().and_then(|problem| problem.trivial_answer);
        answer.is_some_and(|answer| case.answer == answer.to_string())
    }

    /// Known ways to get it wrong.
    pub fn mistakes(&self) -> &'static [Mistake] {
        self.descriptor().map_or(&[], |problem| problem.mistakes)
    }

    /// What a program that makes `mistake` answers.
    pub fn mistaken_answer(&self, mistake: &Mistake, input: &[u8]) -> Option<String> {
        let cells = self.descriptor()?.parse(input).ok()?.value.cells();
        Some((mistake.solve)(&cells).to_string())
    }

    /// Whether an input that meets the format also keeps the promises that no format can state.
    ///
    /// # Errors
    /// If the validator cannot be run.
    pub fn keeps_promises(&self, input: &[u8]) -> io::Result<Result<(), Dropped>> {
        match (&self.validator, &self.solver) {
            (Some(validator), _) => Ok(validator(input)?.map(drop)),
            (None, Solver::Function(problem)) => Ok(answer_by(problem, input)?.map(drop)),
            (None, _) => Ok(Ok(())),
        }
    }

    /// Validates and solves an input. Nothing illegal gets as far as the solution.
    ///
    /// # Errors
    /// If the validator or the solution cannot be run.
    pub fn case(&self, draft: Draft) -> io::Result<Result<Case, Dropped>> {
        let size = match self.format.read(&draft.input) {
            Ok(input) => self.format.size_of(&input),
            Err(breach) => return Ok(Err(Dropped::Illegal(breach.to_string()))),
        };
        if let Some(validator) = &self.validator
            && let Err(dropped) = validator(&draft.input)?
        {
            return Ok(Err(dropped));
        }
        let answer = match &self.solver {
            Solver::Descriptor(problem) => Ok(problem
                .parse(&draft.input[..])
                .map_err(io::Error::other)?
                .value
                .solve()
                .to_string()),
            Solver::Function(problem) => answer_by(problem, &draft.input)?,
            Solver::Oracle(solution) => solution(&draft.input)?,
            Solver::Missing => return Err(io::Error::other("the problem has no solution")),
        };
        Ok(answer.map(|answer| Case::new(draft.name, draft.input, &answer, size)))
    }

    /// Reads and solves an input as a person wrote it.
    ///
    /// A descriptor's reader takes many forms and any size. Anyone else's solution may count on
    /// the limits, so there only the spacing is forgiven.
    ///
    /// # Errors
    /// If the input is refused or cannot be solved.
    pub fn read_case(&self, name: &str, input: impl Read) -> Result<Parsed<Case>, Diagnostic> {
        if let Some(problem) = self.descriptor() {
            return Ok(problem.parse(input)?.map(|instance| {
                let cells = instance.cells();
                let answer = instance.solve().to_string();
                Case::new(name, problem.text(&cells), &answer, Some(cells.size()))
            }));
        }
        let input = self.format.normalise(&self.format.load(input)?)?;
        let case = self.case(Draft::new(name, input)).map_err(Diagnostic::of_whole_input)?;
        Ok(Parsed::new(case.map_err(Diagnostic::of_whole_input)?))
    }

    /// The answer of [`Task::read_case`], without keeping a large input in memory as text.
    ///
    /// # Errors
    /// If the input is refused or cannot be solved.
    pub fn solve(&self, input: impl Read) -> Result<Parsed<String>, Diagnostic> {
        match self.descriptor() {
            Some(problem) => Ok(problem.parse(input)?.map(|instance| instance.solve().to_string())),
            None => Ok(self.read_case("", input)?.map(|case| case.answer)),
        }
    }

    /// Writes the input of a shape, a size and a seed, and tells the size of its first grid.
    ///
    /// A problem's own shapes take any size. The others are legal, and take the nearest legal size.
    ///
    /// # Errors
    /// `NotFound` if no legal input is found; any other if `out` or the solution fails.
    pub fn generate(
        &self,
        shape: Shape,
        size: Size,
        seed: u64,
        mut out: impl Write,
    ) -> io::Result<Option<Size>> {
        const TRIES: usize = 50;
        if let Painter::Own(own) = shape.painter
            && let Some(problem) = self.descriptor()
        {
            return problem.notation.write(&own.generate(size, seed), out).map(|()| Some(size));
        }
        let mut series = Series::new(self, seed);
        let mut reason = "the rules leave no room for it".to_owned();
        for draft in (0..TRIES).filter_map(|_| series.shape(shape, size)) {
            let legal = match self.solver {
                Solver::Missing => self.keeps_promises(&draft.input)?,
                _ => self.case(draft.clone())?.map(drop),
            };
            match legal {
                Ok(()) => {
                    out.write_all(&draft.input)?;
                    let input = self.format.read(&draft.input).map_err(io::Error::other)?;
                    return Ok(self.format.size_of(&input));
                }
                Err(dropped) => reason = dropped.to_string(),
            }
        }
        Err(io::Error::new(
            io::ErrorKind::NotFound,
            format!("found no legal input of this shape and size in {TRIES} tries: {reason}"),
        ))
    }
}

/// Only a broken promise drops an input. Any other failure of our own solver is a bug to be shown.
fn answer_by(problem: &TextProblem, input: &[u8]) -> io::Result<Result<String, Dropped>> {
    let failure = match run_solver(problem, input, Frames::default()) {
        Ok(Ok((answer, _))) => return Ok(Ok(answer)),
        Ok(Err(error)) if error.is_broken_promise => {
            return Ok(Err(Dropped::Illegal(error.message)));
        }
        Ok(Err(error)) => format!("refused a legal input at {error}"),
        Err(breakdown) => breakdown.to_string(),
    };
    Err(io::Error::other(format!(
        "the solver of {} {failure}. {}",
        problem.name,
        show_input(input)
    )))
}
