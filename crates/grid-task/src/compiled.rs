//! The task of a problem's crate, whose solvers are compiled into this program.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use bstr::{BString, ByteSlice};
use grid_core::{
    Diagnostic, Drawing, Frames, Method, Mistake, Parsed, Rng, ScanError, Scanner, Size,
    TextChecker, TextGenerator, TextProblem, TextSolver, TracedInput, Tracing, solve_text,
};

use crate::task::{Answers, Promises};
use crate::watchdog::{DEEP_STACK, USUAL_STACK, limit_for, within};
use crate::{
    Breakdown, Case, Checker, CpuMeter, Dropped, ProblemFile, StoredInput, Task, patiently,
    show_input,
};

impl Task {
    /// The task of a crate's descriptor.
    ///
    /// # Errors
    /// If its problem file or a sample is faulty. The message starts with the file's path from the
    /// problem's folder on, such as `maze/problem.toml`.
    pub fn of_crate(problem: &TextProblem) -> Result<Self, Diagnostic> {
        let in_file =
            |file: &str, fault: Diagnostic| fault.in_file(&format!("{}/{file}", problem.name));
        let file = problem_file(problem).map_err(|fault| in_file("problem.toml", fault))?;
        let mut task = Self {
            answers: Answers::Solver(problem.solver),
            promises: problem
                .validator
                .map_or(Promises::Solver(problem.solver), Promises::Validator),
            compiled: Some(*problem),
            ..Self::new(problem.name, file, Vec::new())
        };
        for sample in problem.samples {
            let clean = task.clean_input(sample.input);
            let clean =
                clean.map_err(|fault| in_file(&format!("samples/{}.in", sample.name), fault))?;
            // A streaming parser also takes inputs that the online judge would never give.
            if task.format().validate(&clean).is_ok() {
                task.samples.push(StoredInput::new(sample.name, clean, sample.answer));
            }
        }
        for stored in problem.hard_inputs {
            // A name has an ending only if that is not `.in`.
            let ending = if stored.name.contains('.') { "" } else { ".in" };
            let clean = task.clean_input(stored.input);
            let clean =
                clean.map_err(|fault| in_file(&format!("hard/{}{ending}", stored.name), fault))?;
            task.hard_inputs.push(StoredInput::new(stored.name, clean, None));
        }
        if let Some(write) = problem.generator {
            let meter = task.meter.clone();
            task.generator = Some(Box::new(move |seed, size| {
                generate("the generator", write, seed, size, &meter)
            }));
        }
        task.checker = problem.checker.map(|check| Arc::new(check) as _);
        Ok(task)
    }

    /// Its samples as they are in their files, with any that the online judge would never give.
    pub fn written_samples(&self) -> Vec<StoredInput> {
        let Some(problem) = self.compiled else { return self.samples.clone() };
        problem
            .samples
            .iter()
            .map(|sample| StoredInput::new(sample.name, sample.input.into(), sample.answer))
            .collect()
    }

    fn clean_input(&self, input: &[u8]) -> Result<Vec<u8>, Diagnostic> {
        match self.tracing() {
            Some(tracing) => Ok(tracing.text(&tracing.read(input)?.value.cells())),
            None => self.format().normalise(input),
        }
    }

    /// Asks one of the crate's functions, which a failure calls `name`. Only a broken promise drops
    /// an input. Any other failure of our own code is a bug to be shown.
    pub(crate) fn ask(
        &self,
        name: &str,
        input: &[u8],
        work: impl FnOnce(&str) -> Result<String, ScanError> + Send + 'static,
    ) -> io::Result<Result<BString, Dropped>> {
        let text = String::from_utf8_lossy(input).into_owned();
        let work = self.meter.counting(move || work(&text));
        let stack = if self.tracing().is_some() { USUAL_STACK } else { DEEP_STACK };
        let failure = match within(stack, self.format().limit_for(input), work) {
            Ok(Ok(answer)) => return Ok(Ok(answer.into())),
            Ok(Err(error)) if error.is_broken_promise => {
                return Ok(Err(Dropped::Illegal(error.message)));
            }
            Ok(Err(error)) => format!("refused a legal input at {error}"),
            Err(breakdown) => breakdown.to_string(),
        };
        Err(io::Error::other(format!("{}: {name} {failure}. {}", self.name, show_input(input))))
    }

    pub(crate) fn ask_solver(
        &self,
        name: &str,
        solver: TextSolver,
        input: &[u8],
    ) -> io::Result<Result<BString, Dropped>> {
        self.ask(name, input, move |text| solve_text(text, solver, &mut Frames::default()))
    }

    /// Whether a well-formed input keeps what the statement only implies.
    pub fn keeps_implied_promises(&self, input: &[u8]) -> io::Result<Result<(), Dropped>> {
        let Some(check) = self.compiled.and_then(|problem| problem.implied_promises) else {
            return Ok(Ok(()));
        };
        let check = move |text: &str| check(&mut Scanner::new(text)).map(|()| String::new());
        Ok(self.ask("the check of the implied promises", input, check)?.map(drop))
    }

    /// What a program that makes `mistake` answers, if it gets that far.
    pub fn mistaken_answer(&self, mistake: &Mistake, input: &[u8]) -> Option<BString> {
        self.ask_solver(mistake.name, mistake.solver, input).ok()?.ok()
    }
}

fn problem_file(problem: &TextProblem) -> Result<ProblemFile, Diagnostic> {
    let parse =
        if problem.generator.is_some() { ProblemFile::parse_keys } else { ProblemFile::parse };
    let file = parse(problem.file)?;
    let has_only_cells = |shape: &grid_core::Shape| matches!(shape.drawing, Drawing::Cells(_));
    let fault = if file.format.is_free() {
        "expected at least one [[input]]"
    } else if file.time.is_zero() || file.memory_mb == 0 {
        "give the limits, as in `time = 1` and `memory = 256`"
    } else if file.validator.is_some() {
        "a crate has no `validator`: call `input.promise` in its solver"
    } else if file.generator.is_some() || file.checker.is_some() {
        "a crate calls `with_generator` or `with_checker` in src/lib.rs"
    } else if problem.tracing.is_none() && problem.shapes.iter().any(has_only_cells) {
        "`Shape::of_cells` needs `TextProblem::traced`; write whole inputs with `Shape::new`"
    } else {
        return Ok(file);
    };
    Err(Diagnostic::of_whole_input(fault))
}

/// Runs a generator or a shape, which a failure calls `name`.
pub(crate) fn generate(
    name: &str,
    write: TextGenerator,
    seed: u64,
    size: Size,
    meter: &CpuMeter,
) -> io::Result<Vec<u8>> {
    let text = patiently(size.cells(), meter.counting(move || write(size, &mut Rng::new(seed))));
    text.map(String::into_bytes).map_err(|breakdown| {
        io::Error::other(format!("{name} {breakdown}, for seed {seed} and {size}"))
    })
}

impl Checker for TextChecker {
    fn check(&self, case: &Case, output: &[u8]) -> io::Result<Result<(), String>> {
        let check = *self;
        let [input, output, answer] =
            [&case.input[..], output, &case.answer].map(|text| text.to_str_lossy().into_owned());
        patiently(input.len(), move || check(&input, &output, &answer))
            .map_err(|breakdown| io::Error::other(format!("the checker {breakdown}")))
    }
}

/// Runs a crate's solver on another thread, so that a panic or an endless loop is an error.
///
/// # Errors
/// If it panics or uses more CPU time than `limit`. The inner error is its own refusal.
pub fn run_solver(
    solver: TextSolver,
    input: &[u8],
    mut frames: Frames,
    limit: Duration,
) -> Result<Result<(String, Frames), ScanError>, Breakdown> {
    let text = String::from_utf8_lossy(input).into_owned();
    within(DEEP_STACK, limit, move || Ok((solve_text(&text, solver, &mut frames)?, frames)))
}

/// Parses a stream, and then runs `work`, which calls the solver `method`, on another thread.
pub(crate) fn run_traced<T: Send + 'static>(
    tracing: &Tracing,
    method: Method,
    input: impl Read,
    work: impl FnOnce(&dyn TracedInput) -> T + Send + 'static,
) -> Result<Parsed<T>, Diagnostic> {
    // `Take` counts the bytes, which decide how long the solver may run.
    let mut input = input.take(usize::MAX as u64);
    let Parsed { value, warnings } = tracing.read(&mut input)?;
    let bytes = usize::MAX - usize::try_from(input.limit()).unwrap_or_default();
    match within(USUAL_STACK, limit_for(bytes), move || work(&*value)) {
        Ok(value) => Ok(Parsed { value, warnings }),
        Err(breakdown) => Err(Diagnostic::of_whole_input(format!("src/{method}.rs {breakdown}"))),
    }
}
