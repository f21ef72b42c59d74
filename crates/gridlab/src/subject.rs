//! The PROBLEM argument: one of ours by name or number, or a problem file.

mod folder;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use grid_task::{Source, Task};
use judge::Language;

use crate::scratch::Scratch;
use crate::terminal::shown;
use crate::{names, problems};
pub use folder::Needs;

/// The first argument of most commands.
#[derive(clap::Args)]
pub struct ProblemArg {
    /// A name or number from `gridlab list`, or the path of a problem.toml or of its folder
    #[arg(value_parser = SubjectParser, hide_possible_values = true)]
    pub problem: Subject,
}

#[derive(Clone)]
pub enum Subject {
    Listed(&'static dyn Source),
    /// As the user wrote it.
    File(PathBuf),
}

impl Subject {
    /// A problem file's programs are built in `scratch`, which must outlive the task.
    pub fn open(&self, needs: Needs, scratch: &Scratch) -> Result<Task> {
        match self {
            Self::Listed(source) => source.task().map_err(anyhow::Error::msg),
            Self::File(path) => folder::open(path, needs, scratch),
        }
    }

    /// How to name it in another command.
    pub fn argument(&self, task: &Task) -> OsString {
        match self {
            Self::Listed(_) => task.name.clone().into(),
            Self::File(path) => path.into(),
        }
    }
}

#[derive(Clone)]
struct SubjectParser;

impl TypedValueParser for SubjectParser {
    type Value = Subject;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Subject, clap::Error> {
        let all = problems::ALL.iter().copied();
        let named = all.clone().map(|source| (source.name().to_owned(), source));
        let numbered =
            all.filter_map(|source| Some((source.task().ok()?.number?.to_string(), source)));
        let path = Path::new(value);
        let is_path = path.exists() || path.components().count() > 1 || path.extension().is_some();
        let name = value.to_string_lossy();
        let refusal = match names::find("problem", &name, named.chain(numbered)) {
            Ok(source) => return Ok(Subject::Listed(source)),
            Err(_) if Language::of(path).is_some() && !path.is_dir() => {
                format!("{} is a program; name the problem first", shown(path))
            }
            Err(_) if is_path => return Ok(Subject::File(path.to_owned())),
            Err(error) if name.parse::<u32>().is_ok() => {
                format!("{error}, or give the path of a problem file")
            }
            Err(error) => error.to_string(),
        };
        Err(clap::Error::raw(ErrorKind::InvalidValue, format!("{refusal}\n")))
    }

    /// For shell completions.
    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(problems::ALL.iter().map(|problem| PossibleValue::new(problem.name()))))
    }
}
