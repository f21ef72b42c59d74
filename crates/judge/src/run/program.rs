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
pub use launcher::MOST_FILES_MB;
use launcher::{Launch, Launcher};
pub use note::Note;
pub(crate) use tool::Question;
pub(crate) use warm::Harness;
use warm::{Screening, Warm};

/// A command, ready to run under a budget.
#[derive(Debug)]
pub struct Program {
    command: Vec<OsString>,
    budget: Budget,
    jobs: NonZeroUsize,
    /// Declared before `origin`, so that its processes end before the build folder is removed.
    warm: Box<Warm>,
    origin: Origin,
    pub(crate) gives_warm_answers: bool,
}

#[derive(Debug)]
enum Origin {
    Command(Launcher),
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
        Ok(Self::new(command, budget, Origin::Command(Launcher::new(scratch, None)?)))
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

    /// Lets it run this many cases at once.
    pub fn set_jobs(&mut self, jobs: NonZeroUsize) {
        self.jobs = jobs;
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

    /// The same source, given the input in one more file.
    pub(crate) fn with_input_file(&self, path: &str) -> Option<Self> {
        let folder = self.build_folder()?;
        let mut supplied = folder.variant(folder.language, folder.budget).ok()?;
        supplied.input_files.push(path.to_owned());
        Self::rebuilt(supplied)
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

    pub(crate) fn budget(&self) -> Budget {
        self.budget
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

    /// The same C or C++ source with sanitizers, if the compiler has them.
    pub(crate) fn with_sanitizers(&self) -> Option<Self> {
        let folder = self.build_folder().filter(|_| self.is_c_or_cpp())?;
        // The checks take several times the time and the memory.
        let mut budget = self.budget;
        budget.time = budget.time.saturating_mul(10).min(Duration::from_secs(20));
        budget.memory_mb = budget.memory_mb.saturating_mul(4).saturating_add(512);
        let mut checked = folder.variant(folder.language, budget).ok()?;
        checked.wants_sanitizers = true;
        checked.set_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1");
        checked.set_variable("UBSAN_OPTIONS", "print_stacktrace=1");
        Self::rebuilt(checked)
    }

    /// The same C++ source as the other standard, if it compiles as that.
    pub(crate) fn as_other_standard(&self) -> Option<Self> {
        let other = match self.language()? {
            Language::Cpp17 => Language::Cpp20,
            Language::Cpp20 => Language::Cpp17,
            _ => return None,
        };
        Self::rebuilt(self.build_folder()?.variant(other, self.budget).ok()?)
    }

    fn rebuilt(folder: BuildFolder) -> Option<Self> {
        match Self::build_in(folder).ok()? {
            Build::Ready(program) => Some(program),
            Build::Rejected(_) => None,
        }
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
        let folder = self
            .build_folder()
            .filter(|_| input.len() < SMALL_INPUT && self.input_files().is_empty());
        match folder
            .map_or(Screening::NotTried, |folder| self.warm.screen(folder, input, self.budget))
        {
            Screening::Ended(run) if is_expected(&run.output) && self.warm.is_trusted() => {
                self.warm.count_agreement();
                Ok(run)
            }
            screening => {
                let plain = self.run_within(input, budget)?;
                self.warm.compare(&screening, &plain);
                Ok(plain)
            }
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
        let script = self.build_folder().and_then(|folder| folder.copy.as_deref());
        let input_copies = &input_files::in_run_folder(input_files);
        let launch =
            Launch { command, input, budget, stack_mb: stack_mb(budget), input_copies, script };
        match &self.origin {
            Origin::Command(launcher) => launcher.run(&launch),
            Origin::Source(folder) => {
                let mut run = folder.launcher.run(&launch)?;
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

    fn run_each(
        &mut self,
        inputs: &[&[u8]],
        each: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> io::Result<()> {
        parallel::in_order(self.jobs, inputs, |input| self.run_within(input, self.budget), each)
    }

    fn run_expecting(
        &mut self,
        input: &[u8],
        is_expected: &dyn Fn(&[u8]) -> bool,
    ) -> io::Result<Run> {
        self.screen(input, self.budget, is_expected)
    }

    fn run_each_case(
        &mut self,
        cases: &[Case],
        each: &mut dyn FnMut(Run) -> ControlFlow<()>,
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
            if case.may_be_screened {
                self.screen(&case.input, self.budget, &|output| case.has_answer(output))
            } else {
                self.run_within(&case.input, self.budget)
            }
        };
        parallel::in_order(self.jobs, cases, run, each)
    }
}
