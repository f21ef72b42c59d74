//! Someone's program: built once in a temporary folder, and run many times.

mod build_folder;
mod environment;
mod input_files;
mod launcher;
mod neighbours;
mod note;
mod tool;
mod warm;

use std::ffi::{OsStr, OsString};
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use grid_task::Case;

use crate::{Budget, Contestant, Language, Run, SMALL_INPUT, parallel};
pub use build_folder::BuildSite;
pub(crate) use build_folder::{BuildFolder, cache_folder};
pub use launcher::{BUILD_BUDGET, MOST_FILES_MB};
use launcher::{Isolation, Launcher};
pub use note::Note;
pub(crate) use warm::Harness;
use warm::Warm;

/// A command, ready to run under a budget.
#[derive(Debug)]
pub struct Program {
    command: Vec<OsString>,
    pub(crate) budget: Budget,
    /// How many cases it runs at once.
    pub jobs: NonZeroUsize,
    /// Declared before `origin`, so that its processes end before the build folder is removed.
    warm: Box<Warm>,
    origin: Origin,
    /// Whether, as a solution or a validator, it answers a new small input in a reused process (a
    /// warm run). [`confirm_answer`](crate::confirm_answer) repeats the input, and so gets a fresh one.
    pub gives_warm_answers: bool,
}

#[derive(Debug)]
enum Origin {
    Command(Box<Launcher>),
    Source(Box<BuildFolder>),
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
    /// A command that needs no building. It runs in the current folder and environment, with no
    /// shell in between.
    ///
    /// # Errors
    /// If no folder can be made in `scratch`.
    pub fn command(command: Vec<OsString>, budget: Budget, scratch: &Path) -> io::Result<Self> {
        let launcher = Launcher::new(scratch, Isolation::None)?;
        Ok(Self::new(command, budget, Origin::Command(Box::new(launcher))))
    }

    fn new(command: Vec<OsString>, budget: Budget, origin: Origin) -> Self {
        Self {
            command,
            budget,
            jobs: NonZeroUsize::MIN,
            warm: Box::default(),
            origin,
            gives_warm_answers: false,
        }
    }

    /// Builds `source` in a new folder. Each run gets an empty folder there.
    ///
    /// # Errors
    /// If the source cannot be read, or the toolchain is missing or does not work.
    pub fn build(
        source: &Path,
        language: Language,
        budget: Budget,
        site: BuildSite<'_>,
    ) -> io::Result<Build> {
        Self::build_in(BuildFolder::new(source, language, budget, site)?)
    }

    fn build_in(mut folder: BuildFolder) -> io::Result<Build> {
        let unit = folder.language.unit();
        match (unit.build)(&mut folder)? {
            Ok(command) => {
                let memory_mb = folder.budget.memory_mb.saturating_add(unit.headroom_mb);
                let budget = Budget { memory_mb, ..folder.budget };
                Ok(Build::Ready(Self::new(command, budget, Origin::Source(Box::new(folder)))))
            }
            Err(run) => folder.require_working_toolchain().map(|()| Build::Rejected(*run)),
        }
    }

    /// Whether it fails `case` without the files of [`BuildSite::input_files`].
    ///
    /// # Errors
    /// If it cannot be run.
    pub fn needs_input_file(&self, case: &Case) -> io::Result<bool> {
        if self.input_files().is_empty() {
            return Ok(false);
        }
        Ok(!self.launch(&self.command, &case.input, self.budget, &[])?.checked(case)?.is_right())
    }

    pub(crate) fn input_files(&self) -> &[String] {
        self.build_folder().map_or(&[], |folder| &folder.input_files)
    }

    /// The language that it was built as, if it is no command.
    pub fn language(&self) -> Option<Language> {
        self.build_folder().map(|folder| folder.language)
    }

    /// What its author should know before submitting it.
    pub fn notes(&self) -> &[Note] {
        self.build_folder().map_or(&[], |folder| &folder.notes)
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.build_folder().is_some_and(|folder| folder.launcher.is_confined())
    }

    /// The name that messages call its source by, and the source's text.
    pub(crate) fn source(&self) -> Option<(String, String)> {
        let folder = self.build_folder()?;
        Some((
            folder.name.to_string_lossy().into_owned(),
            String::from_utf8_lossy(&folder.text).into_owned(),
        ))
    }

    /// Whether it was built from C or C++.
    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.language(), Some(Language::C | Language::Cpp17 | Language::Cpp20))
    }

    /// Builds the same source again, with a `change`, and runs that. `None` if it does not compile.
    pub(crate) fn run_variant(
        &self,
        input: &[u8],
        change: impl FnOnce(&mut BuildFolder),
    ) -> Option<Run> {
        let original = self.build_folder()?;
        let mut folder = original.variant(&original.text).ok()?;
        folder.budget.output_bytes = self.budget.output_bytes;
        change(&mut folder);
        let Build::Ready(mut program) = Self::build_in(folder).ok()? else { return None };
        program.run(input).ok()
    }

    /// Where its temporary files go.
    pub(crate) fn folder(&self) -> &Path {
        match &self.origin {
            Origin::Command(launcher) => launcher.folder(),
            Origin::Source(folder) => folder.path(),
        }
    }

    pub(crate) fn run_within(&self, input: &[u8], budget: Budget) -> io::Result<Run> {
        let launch = || self.launch(&self.command, input, budget, self.input_files());
        let run = launch()?;
        // macOS and Windows hold a new executable up at its first launch, while they scan it.
        if run.was_idle { launch() } else { Ok(run) }
    }

    /// Tries a small input in a reused process first (a warm run). If that fails, or its output
    /// does not pass `is_expected`, the input is run again in a fresh process.
    pub(crate) fn screen(
        &self,
        input: &[u8],
        budget: Budget,
        is_expected: &dyn Fn(&[u8]) -> bool,
    ) -> io::Result<Run> {
        let plain = || self.run_within(input, budget);
        match self.build_folder() {
            Some(folder) if input.len() < SMALL_INPUT && folder.input_files.is_empty() => {
                self.warm.screen(folder, input, self.budget, is_expected, plain)
            }
            _ => plain(),
        }
    }

    /// Runs a JVM so that it throws, whether its stack or its heap fills, before it is stopped.
    pub(crate) fn run_with_small_jvm_stack(&self, input: &[u8]) -> io::Result<Run> {
        let mut command = self.command.clone();
        for word in command.iter_mut().filter(|word| word.as_encoded_bytes().starts_with(b"-Xss")) {
            *word = "-Xss64m".into();
        }
        let time = self.budget.time.max(Duration::from_secs(10));
        let budget =
            Budget { time, memory_mb: self.budget.memory_mb.saturating_mul(3), ..self.budget };
        self.launch(&command, input, budget, self.input_files())
    }

    /// Runs with nothing on stdin.
    pub(crate) fn run_with_arguments(
        &self,
        arguments: &[impl AsRef<OsStr>],
        budget: Budget,
    ) -> io::Result<Run> {
        let mut command = self.command.clone();
        command.extend(arguments.iter().map(Into::into));
        self.launch(&command, b"", budget, &[])
    }

    fn launch(
        &self,
        command: &[OsString],
        input: &[u8],
        budget: Budget,
        input_files: &[String],
    ) -> io::Result<Run> {
        match &self.origin {
            Origin::Command(launcher) => launcher.run(command, input, budget, &[], None),
            Origin::Source(folder) => {
                let copies = input_files::in_run_folder(input_files);
                let script = folder.copy.as_deref();
                let mut run = folder.launcher.run(command, input, budget, &copies, script)?;
                folder.use_own_name(&mut run);
                Ok(run)
            }
        }
    }

    fn build_folder(&self) -> Option<&BuildFolder> {
        match &self.origin {
            Origin::Source(folder) => Some(folder),
            Origin::Command(_) => None,
        }
    }
}

/// As on the online judge, the stack may take all the memory. It is capped at 1024 MB, because each
/// new thread reserves a stack of this size too.
pub(crate) fn stack_mb(budget: Budget) -> u64 {
    budget.memory_mb.clamp(8, 1024)
}

impl Contestant for Program {
    fn run(&mut self, input: &[u8]) -> io::Result<Run> {
        self.run_within(input, self.budget)
    }

    fn run_expecting(
        &mut self,
        input: &[u8],
        is_expected: &dyn Fn(&[u8]) -> bool,
    ) -> io::Result<Run> {
        self.screen(input, self.budget, is_expected)
    }

    fn run_each(
        &mut self,
        cases: &[Case],
        each: &mut dyn FnMut(&Case, Run) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let room = |case: &Case| {
            if case.is_compared {
                Budget::SPARE_OUTPUT + 2 * case.answer.len()
            } else {
                Budget::MOST_OUTPUT
            }
        };
        self.budget.output_bytes =
            cases.iter().map(room).fold(self.budget.output_bytes, usize::max);
        let run = |case: &Case| {
            let run = if case.may_be_screened {
                self.screen(&case.input, self.budget, &|output| case.has_answer(output))?
            } else {
                self.run_within(&case.input, self.budget)?
            };
            run.checked(case)
        };
        parallel::in_order(self.jobs, cases, run, each)
    }
}
