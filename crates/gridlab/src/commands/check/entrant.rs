//! A program that is to be judged, and the budget that it gets.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grid_task::Task;
use itertools::Itertools;
use judge::{Budget, Build, BuildSite, Language, Program};

use super::Options;
use crate::output::terminal;
use crate::scratch::Scratch;

#[derive(Clone)]
pub struct Entrant {
    pub form: Form,
    /// The source's language. For a command, it only decides the extra time and memory.
    pub language: Option<Language>,
    pub budget: Budget,
    /// The language's allowances that apply, in words.
    pub allowance: String,
}

#[derive(Clone)]
pub enum Form {
    Source(PathBuf),
    Command(Vec<OsString>),
}

impl Entrant {
    pub fn new(form: Form, language: Option<Language>, options: &Options, task: &Task) -> Self {
        let plain = Budget::new(task.file.time, task.file.memory_mb);
        let mut budget = language.map_or(plain, |language| language.allow(plain));
        let own_time = (!task.file.has_extra_time).then_some(task.file.time);
        budget.time = options.parts.time_limit.or(own_time).unwrap_or(budget.time);
        budget.memory_mb = options.parts.memory_limit.map_or(budget.memory_mb, u64::from);

        let [time, memory] = language.map(Language::describe_allowance).unwrap_or_default();
        let mut allowances = Vec::new();
        if options.parts.time_limit.is_none() && !time.is_empty() {
            let extra = if task.file.has_extra_time { &time } else { "no extra time" };
            allowances.push(extra.to_owned());
        }
        if options.parts.memory_limit.is_none() && !memory.is_empty() {
            allowances.push(memory);
        }
        Self { form, language, budget, allowance: allowances.join(", ") }
    }

    /// Files may mix languages, so `--lang pypy` leaves `a.cpp` as it is. `--lang c++` does apply to
    /// an `a.c` that the user names.
    pub fn of_file(file: &Path, options: &Options, task: &Task) -> Self {
        let is_named_c = Language::C.takes(file) && options.source_paths().contains(&file);
        let asked = options.lang.filter(|language| {
            language.takes(file) || (is_named_c && language.takes("a.cpp".as_ref()))
        });
        let language = asked.or(Language::of(file)).or(options.lang);
        Self::new(Form::Source(file.to_owned()), language, options, task)
    }

    /// The same source as `--lang pypy`, if this is one of `--lang python`.
    pub fn for_pypy(&self, options: &Options, task: &Task) -> Option<Self> {
        let form = Form::Source(self.file()?.to_owned());
        (self.language == Some(Language::Python))
            .then(|| Self::new(form, Some(Language::PyPy), options, task))
    }

    pub fn file(&self) -> Option<&Path> {
        if let Form::Source(path) = &self.form { Some(path) } else { None }
    }

    pub fn name(&self) -> String {
        match &self.form {
            Form::Source(path) => path.to_string_lossy().into_owned(),
            Form::Command(words) => words.iter().map(|word| word.to_string_lossy()).join(" "),
        }
    }

    pub fn shown_name(&self) -> String {
        terminal::shown(self.name())
    }

    pub fn build(&self, options: &Options, scratch: &Scratch) -> Result<Build> {
        match &self.form {
            Form::Source(path) => {
                let language = self.language.context(
                    "expected a .c, .cpp, .rs, .java, .kt, .py, .js or .go file; name its language \
                     with --lang, or put a command after `--`",
                )?;
                let checked_folder = options
                    .source_paths()
                    .find(|folder| folder.is_dir() && path.starts_with(folder));
                let input_files = &options.copy_input_to;
                let site = BuildSite { input_files, ..scratch.site(checked_folder)? };
                let mut build = Program::build(path, language, self.budget, site)?;
                if let Build::Ready(program) = &mut build {
                    program.jobs = options.cases.jobs_or_cores();
                }
                Ok(build)
            }
            Form::Command(words) => {
                let mut program = Program::command(words.clone(), self.budget, scratch.path()?)?;
                // One job by default: the runs share the current folder, and might share a file.
                program.jobs = options.cases.jobs.unwrap_or(NonZeroUsize::MIN);
                Ok(Build::Ready(program))
            }
        }
    }
}
