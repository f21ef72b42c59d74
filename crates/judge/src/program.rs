//! Someone's program: built once in a temporary folder, and run many times.

mod java;
mod language;

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use grid_core::printable;
use tempfile::TempDir;

use crate::{Budget, Contestant, Run, warden};
pub use language::Language;

const BUILD_BUDGET: Budget = Budget::new(Duration::from_secs(60), 4096);

/// A command, ready to run under a budget.
#[derive(Debug)]
pub struct Program {
    command: Vec<OsString>,
    budget: Budget,
    /// Holds the input, and whatever was built.
    scratch: TempDir,
    working_folder: PathBuf,
    /// The copy of the source that messages name, and the name that the user knows.
    alias: Option<(String, String)>,
}

/// What came of building a source file.
#[derive(Debug)]
pub enum Build {
    /// It compiled.
    Ready(Program),
    /// It did not; this is the compiler's run.
    Rejected(Run),
}

impl Program {
    /// A command that needs no building. It runs in the current folder, with no shell in between.
    ///
    /// # Errors
    /// If no folder can be made in `scratch`.
    pub fn command(command: Vec<OsString>, budget: Budget, scratch: &Path) -> io::Result<Self> {
        let scratch = tempfile::tempdir_in(path::absolute(scratch)?)?;
        Ok(Self { command, budget, scratch, working_folder: ".".into(), alias: None })
    }

    /// Builds `source` in a new folder in `scratch`, where it will also run.
    ///
    /// # Errors
    /// If the source cannot be read, or the compiler is missing.
    pub fn build(
        source: &Path,
        language: Language,
        budget: Budget,
        scratch: &Path,
    ) -> io::Result<Build> {
        let mut program = Self::command(Vec::new(), BUILD_BUDGET, scratch)?;
        let folder = program.scratch.path().to_owned();
        let recipe = language.recipe(&path::absolute(source)?, fs::read(source)?, &folder, budget);
        let copy = folder.join(&recipe.file);
        fs::write(&copy, &recipe.text)?;
        program.alias =
            Some((copy.to_string_lossy().into_owned(), source.to_string_lossy().into_owned()));
        (program.command, program.working_folder) = (recipe.build, folder);

        let built = program.run(b"")?;
        if built.crash.is_some() || built.exceeded.is_some() {
            return Ok(Build::Rejected(built));
        }
        program.command = recipe.run;
        if language == Language::Python && !built.output.trim().is_empty() {
            program.command[0] = built.output.trim().into();
        }
        program.budget =
            Budget { memory_mb: budget.memory_mb.saturating_add(language.headroom_mb()), ..budget };
        Ok(Build::Ready(program))
    }

    pub(crate) fn budget(&self) -> Budget {
        self.budget
    }

    pub(crate) fn run_within(&self, input: &[u8], budget: Budget) -> io::Result<Run> {
        let file = self.scratch.path().join("case.in");
        fs::write(&file, input)?;
        let mut run =
            warden::run(&self.command, &self.working_folder, &file, budget).map_err(|error| {
                let name =
                    printable(self.command.first().map_or(&[], |name| name.as_encoded_bytes()));
                let cause = match error.kind() {
                    ErrorKind::NotFound if name.contains(' ') => {
                        "it was not found; a command's words go without quotes round them all"
                            .to_owned()
                    }
                    ErrorKind::NotFound => {
                        "it was not found; is it installed and on the PATH?".to_owned()
                    }
                    _ => error.to_string(),
                };
                io::Error::new(error.kind(), format!("cannot run `{name}`: {cause}"))
            })?;
        if let Some((copy, original)) = &self.alias {
            run.messages = run.messages.replace(copy, original);
        }
        Ok(run)
    }
}

impl Contestant for Program {
    fn run(&mut self, input: &[u8]) -> io::Result<Run> {
        self.run_within(input, self.budget)
    }
}
