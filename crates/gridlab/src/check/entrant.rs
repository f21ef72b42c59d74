//! A program that was named on the command line, and the budget that it gets.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grid_core::printable;
use grid_task::{Case, Task};
use itertools::Itertools;
use judge::{Budget, Build, Language, Program};

use super::Options;
use crate::terminal::shown;

pub struct Entrant {
    form: Form,
    pub budget: Budget,
    /// How the budget comes about, if it is not just the problem's.
    pub allowance: String,
}

enum Form {
    Source(PathBuf, Language),
    Command(Vec<OsString>),
}

impl Entrant {
    pub fn all(options: &Options, task: &Task, cases: &[Case]) -> Result<Vec<Self>> {
        let mut budget = Budget::from(task);
        budget.output_bytes += 2 * cases.iter().map(|case| case.answer.len()).max().unwrap_or(0);
        if !options.command.is_empty() {
            return Ok(vec![Self::new(Form::Command(options.command.clone()), budget, options)]);
        }
        let from_source = |path: &PathBuf| {
            let language = Language::of(path).with_context(|| {
                format!(
                    "{}: expected a .c, .cpp, .rs, .java, .py or .js file; any other program goes after `--`",
                    shown(path)
                )
            })?;
            Ok(Self::new(Form::Source(path.clone(), language), budget, options))
        };
        options.sources.iter().map(from_source).collect()
    }

    fn new(form: Form, mut budget: Budget, options: &Options) -> Self {
        let mut allowance = String::new();
        if let Form::Source(_, language) = form {
            budget = language.allow(budget);
            let [time, memory] = language.describe_allowance();
            let parts = [
                ("time", time, options.time_limit.is_none()),
                ("memory", memory, options.memory_limit.is_none()),
            ];
            let applied = parts.iter().filter(|(_, extra, applies)| *applies && !extra.is_empty());
            let words = applied.map(|(what, extra, _)| format!("{what} {extra}")).join(", ");
            if !words.is_empty() {
                allowance = format!(" ({language}: {words})");
            }
        }
        budget.time = options.time_limit.unwrap_or(budget.time);
        budget.memory_mb = options.memory_limit.map_or(budget.memory_mb, u64::from);
        Self { form, budget, allowance }
    }

    pub fn name(&self) -> String {
        match &self.form {
            Form::Source(path, _) => path.to_string_lossy().into_owned(),
            Form::Command(words) => words.iter().map(|word| word.to_string_lossy()).join(" "),
        }
    }

    pub fn shown_name(&self) -> String {
        printable(self.name().as_bytes())
    }

    /// The end of a command line that names this program.
    pub fn arguments(&self) -> Vec<OsString> {
        match &self.form {
            Form::Source(path, _) => vec![path.into()],
            Form::Command(words) => [&["--".into()], &words[..]].concat(),
        }
    }

    pub fn build(&self, scratch: &Path) -> io::Result<Build> {
        match &self.form {
            Form::Source(path, language) => Program::build(path, *language, self.budget, scratch),
            Form::Command(words) => {
                Program::command(words.clone(), self.budget, scratch).map(Build::Ready)
            }
        }
    }
}
