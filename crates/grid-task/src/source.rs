//! Builds a task from a problem's crate. No other file asks which kind of descriptor it has.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use grid_core::{Diagnostic, Frames, Method, Problem, Rng, ScanError, Scanner, Story, TextProblem};

use crate::case::Comparison;
use crate::reader::TolerantReader;
use crate::task::{KnownMistakes, OwnShapes, Solution};
use crate::{
    Breakdown, Checker, Dropped, Format, Generator, Oracle, ProblemFile, Recording, Sample, Shape,
    Steps, Task, add_cost, patiently, show_input, watchdog,
};

/// The descriptor that a problem's crate exports.
pub trait Source: Sync {
    /// The name of its crate.
    fn name(&self) -> &'static str;

    /// Its task.
    ///
    /// # Errors
    /// If its problem file or a sample is faulty. The message starts with the file's path from the
    /// problem's folder on, such as `maze/problem.toml`.
    fn task(&self) -> Result<Task, String>;
}

impl Source for Problem {
    fn name(&self) -> &'static str {
        self.name
    }

    fn task(&self) -> Result<Task, String> {
        Ok(self.into())
    }
}

impl From<&Problem> for Task {
    fn from(problem: &Problem) -> Self {
        let format = Format::of_one_grid(&problem.limits, problem.written_notation());
        let reader = TolerantReader::new(problem.clone());
        // Keep only the legal samples. A crate may have others, to test its tolerant reader.
        let legal_samples = problem.samples.iter().filter_map(|sample| {
            let input = problem.text(&reader.cells(sample.input).ok()?.value);
            format.validate(&input).ok()?;
            Some(Sample::new(sample.name, input, sample.answer))
        });
        let samples = legal_samples.collect();
        // One that cannot be read stays as it is, and is refused when it is to be run.
        let hard_inputs = problem.hard_inputs.iter().map(|stored| {
            let input = reader.cells(stored.input).map(|cells| problem.text(&cells.value));
            Sample::new(stored.name, input.unwrap_or_else(|_| stored.input.into()), None)
        });
        let hard_inputs = hard_inputs.collect();

        let solver = problem.clone();
        let of_stream = move |input: &mut dyn io::Read| {
            Ok(solver.parse(input)?.map(|instance| instance.solve().to_string()))
        };
        let of_bytes = of_stream.clone();
        let solution = Solution {
            answer: Box::new(move |mut input| {
                let started = ThreadTime::now();
                let answer = of_bytes(&mut input).map_err(io::Error::other::<Diagnostic>)?;
                add_cost(started.elapsed());
                Ok(Ok(answer.value))
            }),
            of_stream: Some(Box::new(of_stream)),
            validates: false,
            is_fast: true,
        };
        let teller = problem.clone();
        let trivial_answer = problem.trivial_answer.map(|answer| answer.to_string());
        Self {
            title: problem.listing.map(|(_, title)| title.to_owned()),
            number: problem.listing.map(|(number, _)| number),
            time: problem.limits.time,
            memory_mb: problem.limits.memory_mb,
            question: problem.question,
            written_samples: as_written(problem.samples),
            hard_inputs,
            methods: problem.methods(),
            solution: Some(solution),
            has_all_promises: true,
            own_shapes: Some(OwnShapes {
                list: problem.shapes.iter().map(Shape::from).collect(),
                notation: problem.written_notation(),
            }),
            mistakes: Some(KnownMistakes { list: problem.mistakes, reader: reader.clone() }),
            is_trivial: Box::new(move |case| trivial_answer.as_ref() == Some(&case.answer)),
            reader: Some(reader),
            steps: Some(Arc::new(move |method, input| {
                let tell = |instance: Box<_>| Story::by(method, &teller, &*instance);
                Ok(teller.parse(input)?.map(|instance| Steps::Trace(Box::new(tell(instance)))))
            })),
            ..Self::of_format(problem.name.to_owned(), format, samples)
        }
    }
}

impl Source for TextProblem {
    fn name(&self) -> &'static str {
        self.name
    }

    fn task(&self) -> Result<Task, String> {
        let in_file =
            |file: &str, fault: Diagnostic| fault.in_file(&format!("{}/{file}", self.name));
        let refusal = |message: &str| in_file("problem.toml", Diagnostic::of_whole_input(message));
        let parse =
            if self.generator.is_some() { ProblemFile::parse_keys } else { ProblemFile::parse };
        let file = parse(self.file).map_err(|fault| in_file("problem.toml", fault))?;
        if file.time.is_none() || file.memory_mb.is_none() {
            return Err(refusal("give the limits, as in `time = 1` and `memory = 256`"));
        }
        if file.validator.is_some() {
            return Err(refusal("a crate has no `validator`: call `input.promise` in its solver"));
        }
        if file.generator.is_some() || file.checker.is_some() {
            return Err(refusal("a crate calls `with_generator` or `with_checker` in src/lib.rs"));
        }
        let normalised = |folder: &str,
                          stored: &[grid_core::Sample]|
         -> Result<Vec<Sample>, String> {
            let samples = stored.iter().map(|sample| {
                let input = file.format.normalise(sample.input);
                // A name has an ending only if that is not `.in`.
                let ending = if folder == "hard" && sample.name.contains('.') { "" } else { ".in" };
                let path = format!("{folder}/{}{ending}", sample.name);
                let input = input.map_err(|breach| in_file(&path, breach))?;
                Ok(Sample::new(sample.name, input, sample.answer))
            });
            samples.collect()
        };
        let samples = normalised("samples", self.samples)?;
        let hard_inputs = normalised("hard", self.hard_inputs)?;

        let problem = *self;
        let format = file.format.clone();
        Ok(Task {
            hard_inputs,
            methods: self.methods(),
            solution: Some(Solution {
                answer: oracle(problem, format.clone()),
                of_stream: None,
                validates: self.validator.is_none(),
                is_fast: false,
            }),
            validator: Some(oracle(problem.by_validator(), format.clone())),
            has_all_promises: true,
            implied_promises: self.implied_promises.map(implied_promises),
            generator: self.generator.map(generator),
            comparison: self.checker.map(checker).map_or(Comparison::Words, Comparison::Checker),
            is_trivial: Box::new(move |case| {
                (problem.is_trivial)(&String::from_utf8_lossy(&case.input), &case.answer)
            }),
            steps: Some(Arc::new(move |method, input| {
                let pasted = format.read_pasted(&format.load(input)?)?;
                let clean = pasted.map(|values| format.write(&values));
                let recording = record(&problem.by(method), method, &format, &clean.value)?;
                Ok(clean.map(|_| Steps::Frames(recording)))
            })),
            ..Task::new(self.name, file, samples)
        })
    }
}

fn as_written(samples: &[grid_core::Sample]) -> Vec<Sample> {
    samples
        .iter()
        .map(|sample| Sample::new(sample.name, sample.input.into(), sample.answer))
        .collect()
}

/// Only a broken promise drops an input. Any other failure of our own solver is a bug to be shown.
fn oracle(problem: TextProblem, format: Format) -> Oracle {
    Box::new(move |input| {
        let limit = format.limit_for(input);
        let failure = match run_within(limit, &problem, input, Frames::default()) {
            Ok(Ok((answer, _))) => return Ok(Ok(answer)),
            Ok(Err(error)) if error.is_broken_promise => {
                return Ok(Err(Dropped::Illegal(error.message)));
            }
            Ok(Err(error)) => format!("refused a legal input at {error}"),
            Err(breakdown) => breakdown.to_string(),
        };
        let name = problem.name;
        Err(io::Error::other(format!("the solver of {name} {failure}. {}", show_input(input))))
    })
}

fn implied_promises(check: fn(&mut Scanner<'_>) -> Result<(), ScanError>) -> Oracle {
    Box::new(move |input| {
        let text = String::from_utf8_lossy(input).into_owned();
        let failure = match patiently(input.len(), move || check(&mut Scanner::new(&text))) {
            Ok(Ok(())) => return Ok(Ok(String::new())),
            Ok(Err(error)) if error.is_broken_promise => {
                return Ok(Err(Dropped::Illegal(error.message)));
            }
            Ok(Err(error)) => format!("refused a legal input at {error}"),
            Err(breakdown) => breakdown.to_string(),
        };
        let input = show_input(input);
        Err(io::Error::other(format!("the check of the implied promises {failure}. {input}")))
    })
}

fn generator(generate: grid_core::TextGenerator) -> Generator {
    Box::new(move |seed, size| {
        let text = patiently(size.cells(), move || generate(size, &mut Rng::new(seed)));
        text.map(String::into_bytes).map_err(|breakdown| {
            io::Error::other(format!("the generator {breakdown}, for seed {seed} and {size}"))
        })
    })
}

fn checker(check: grid_core::TextChecker) -> Checker {
    Checker::new(move |case, output| {
        let input = String::from_utf8_lossy(&case.input).into_owned();
        let output = output.to_owned();
        let answer = case.answer.clone();
        patiently(input.len(), move || check(&input, &output, &answer))
            .map_err(|breakdown| io::Error::other(format!("the checker {breakdown}")))
    })
}

fn record(
    problem: &TextProblem,
    method: Method,
    format: &Format,
    input: &[u8],
) -> Result<Recording, Diagnostic> {
    let problem = *problem;
    let text = input.to_vec();
    let limit = format.limit_for(input);
    Recording::new(format, input, move |frames| match run_within(limit, &problem, &text, frames) {
        Ok(Ok(outcome)) => Ok(outcome),
        Ok(Err(error)) if error.is_broken_promise => Err(error.message),
        Ok(Err(error)) => Err(format!("{method}.rs refused an input at {error}")),
        Err(breakdown) => Err(format!("{method}.rs {breakdown}")),
    })
}

/// Runs a crate's solver on another thread, so that a panic or an endless loop is an error.
///
/// # Errors
/// If it panics or does not end. The inner error is its own refusal.
pub fn run_solver(
    problem: &TextProblem,
    input: &[u8],
    frames: Frames,
) -> Result<Result<(String, Frames), ScanError>, Breakdown> {
    run_within(watchdog::limit_for(input.len()), problem, input, frames)
}

fn run_within(
    limit: Duration,
    problem: &TextProblem,
    input: &[u8],
    mut frames: Frames,
) -> Result<Result<(String, Frames), ScanError>, Breakdown> {
    let problem = *problem;
    let text = String::from_utf8_lossy(input).into_owned();
    watchdog::within(limit, move || Ok((problem.solve(&text, &mut frames)?, frames)))
}
