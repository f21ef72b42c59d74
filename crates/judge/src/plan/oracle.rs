//! A problem file's programs, as the functions that a task needs.

use std::time::Duration;
use std::{fs, io};

use grid_task::{Case, Checker, CpuMeter, Dropped, Generator, Oracle, show_input};

use crate::{Budget, DENIED, Hint, Language, Program, Run, SMALL_INPUT, Verdict, clipped};

/// The problem's own programs are not being judged, so they get this many times the limits.
const LENIENCY: u32 = 5;

impl Program {
    /// Its output is the right answer, unless it crashes or runs far too long.
    pub fn into_solution(self, meter: CpuMeter) -> Oracle {
        Box::new(move |input| {
            let run = self.run_as_oracle(input, &meter)?;
            Ok(match failure(&run) {
                Some(_) if run.exceeded == Some(Verdict::TimeLimit) => Err(Dropped::TimedOut),
                // A small input often shows which guarantee the problem file has left out.
                Some(failure) if input.len() < SMALL_INPUT => {
                    let input = show_input(input.trim_ascii_end());
                    Err(Dropped::Unanswered(format!("the solution {failure}. {input}")))
                }
                Some(failure) => Err(Dropped::Unanswered(format!("the solution {failure}"))),
                None => Ok(run.output),
            })
        })
    }

    /// Takes exit status 0 to mean that an input is legal. One that hangs is an error.
    pub fn into_validator(self, meter: CpuMeter) -> Oracle {
        Box::new(move |input| {
            let run = self.run_as_oracle(input, &meter)?;
            // An exit status other than 0 is how a validator says no. It has not failed.
            match bad_ending(&run, "rejected it") {
                Some(ending) if run.exceeded == Some(Verdict::TimeLimit) || run.was_denied => {
                    Err(io::Error::other(format!(
                        "the validator {ending}. {}",
                        show_input(input).trim_end()
                    )))
                }
                Some(ending) => Ok(Err(Dropped::Illegal(format!("the validator {ending}")))),
                None => Ok(Ok(run.output)),
            }
        })
    }

    /// Runs it with the arguments `SEED ROWS COLS`, and takes its output for an input.
    pub fn into_generator(self, meter: CpuMeter) -> Generator {
        Box::new(move |seed, size| {
            let arguments = [seed.to_string(), size.rows().to_string(), size.cols().to_string()];
            // Python writes a million cells in about a second. One that never ends is stopped soon.
            let time = Duration::from_secs(8) + Duration::from_micros(4 * size.cells() as u64);
            let budget =
                Budget { time, most_idle: Duration::from_secs(1), ..self.lenient_budget() };
            let run = self.run_with_arguments(&arguments, budget)?;
            meter.add(run.cost());
            let Some(failure) = failure(&run) else { return Ok(run.output.into()) };
            let arguments = arguments.join(" ");
            Err(io::Error::other(format!("run with `{arguments}`, the generator {failure}")))
        })
    }

    /// Whether a checker chose to exit with 1 or 2. Its runtime may do the same after an uncaught
    /// exception, and the JVM does when it finds no `main`.
    fn is_rejection(&self, run: &Run) -> bool {
        // The language of a plain command is unknown, so look for the exceptions of every language.
        let has_thrown = Language::all()
            .filter(|&language| self.language().is_none_or(|own| own == language))
            .any(|language| language.reports_exception(&run.messages));
        let lacks_main = Hint::for_rejection(run).is_some();
        let has_failed = run.exceeded.is_some() || run.was_denied || has_thrown || lacks_main;
        matches!(run.exit_code, Some(1 | 2)) && !has_failed
    }

    fn run_as_oracle(&self, input: &[u8], meter: &CpuMeter) -> io::Result<Run> {
        let run = if self.gives_warm_answers {
            self.screen(input, self.budget_for(input), &|_| true)?
        } else {
            self.run_within(input, self.budget_for(input))?
        };
        meter.add(run.cost());
        Ok(run)
    }

    /// A small input gets only 1.5 times the time limit, because one that breaks a promise often
    /// causes an endless loop. The budget depends only on the input, so the same inputs are dropped
    /// every time.
    fn budget_for(&self, input: &[u8]) -> Budget {
        let lenient = self.lenient_budget();
        let short = Budget { time: self.budget.time * 3 / 2, ..lenient };
        if input.len() < SMALL_INPUT { short } else { lenient }
    }

    fn lenient_budget(&self) -> Budget {
        let budget = self.budget;
        Budget {
            time: budget.time * LENIENCY,
            memory_mb: budget.memory_mb * u64::from(LENIENCY),
            output_bytes: Budget::MOST_OUTPUT,
            ..budget
        }
    }
}

/// It is run with the paths `INPUT OUTPUT ANSWER`. Exit status 0 accepts, and 1 or 2 rejects.
impl Checker for Program {
    fn check(&self, case: &Case, output: &[u8]) -> io::Result<Result<(), String>> {
        let folder = tempfile::tempdir_in(self.folder())?;
        let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
        fs::write(&paths[0], &case.input)?;
        fs::write(&paths[1], output)?;
        fs::write(&paths[2], [&case.answer[..], b"\n"].concat())?;
        let run = self.run_with_arguments(&paths, self.lenient_budget())?;
        let Some(failure) = failure(&run) else { return Ok(Ok(())) };
        if self.is_rejection(&run) {
            return Ok(Err(run.messages.lines().next().unwrap_or_default().to_owned()));
        }
        Err(io::Error::other(format!("the checker {failure}")))
    }
}

/// What went wrong, as the end of a sentence.
fn failure(run: &Run) -> Option<String> {
    bad_ending(run, "failed")
}

/// Like [`failure`], with other words for an exit status that is not 0.
fn bad_ending(run: &Run, crashed: &str) -> Option<String> {
    let last_words = run.messages.lines().rfind(|line| !line.trim().is_empty());
    let last_words =
        last_words.map_or(String::new(), |line| format!(": {}", clipped(line.trim(), 200)));
    match (run.exceeded, &run.crash) {
        (Some(Verdict::TimeLimit), _) => Some("ran far too long".to_owned()),
        (Some(verdict), _) => Some(format!("was stopped ({verdict})")),
        (None, Some(crash)) if run.was_denied => {
            Some(format!("{crashed} ({crash}){last_words}\n{DENIED}"))
        }
        (None, Some(crash)) => Some(format!("{crashed} ({crash}){last_words}")),
        (None, None) => None,
    }
}
