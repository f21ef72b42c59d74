//! The two kinds of problem crate, as tasks.

use grid_core::{Diagnostic, Frames, Problem, ScanError, TextProblem};

use crate::{Breakdown, ProblemFile, Sample, Task, patiently};

/// The descriptor that a problem's crate exports.
pub trait Source: Sync {
    /// The name of its crate.
    fn name(&self) -> &'static str;

    /// Its task.
    ///
    /// # Errors
    /// If its problem file or a sample is faulty. The message names the file.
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

impl Source for TextProblem {
    fn name(&self) -> &'static str {
        self.name
    }

    fn task(&self) -> Result<Task, String> {
        let in_file =
            |file: &str, fault: Diagnostic| fault.in_file(&format!("crates/{}/{file}", self.name));
        let refusal = |message: &str| in_file("problem.toml", Diagnostic::of_whole_input(message));
        let file = ProblemFile::parse(self.file).map_err(|fault| in_file("problem.toml", fault))?;
        if file.time.is_none() || file.memory_mb.is_none() {
            return Err(refusal("give the limits, as in `time = 1` and `memory = 256`"));
        }
        if file.validator.is_some() {
            return Err(refusal("a crate has no `validator`: call `input.promise` in its solver"));
        }
        let mut samples = Vec::new();
        for sample in self.samples {
            let input = file.format.normalise(sample.input);
            let input =
                input.map_err(|breach| in_file(&format!("samples/{}.in", sample.name), breach))?;
            samples.push(Sample::new(sample.name, input, sample.answer));
        }
        Ok(Task::new(self.name, file, samples).with_function(*self))
    }
}

/// Runs a crate's solver on another thread, so that a panic or an endless loop is an error.
///
/// # Errors
/// If it panics or does not end. The inner error is its own refusal.
pub fn run_solver(
    problem: &TextProblem,
    input: &[u8],
    mut frames: Frames,
) -> Result<Result<(String, Frames), ScanError>, Breakdown> {
    let problem = *problem;
    let text = String::from_utf8_lossy(input).into_owned();
    patiently(input.len(), move || Ok((problem.solve(&text, &mut frames)?, frames)))
}
