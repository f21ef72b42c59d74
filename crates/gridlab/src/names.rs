//! Finds problems, shapes and samples by name, and suggests the nearest on a typo.

use std::ffi::OsStr;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use grid_core::{Problem, printable};
use itertools::Itertools;

use crate::problems;

/// The first argument of most commands.
#[derive(clap::Args)]
pub struct ProblemArg {
    /// The problem's name or number; see `gridlab list`
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    pub problem: &'static Problem,
}

#[derive(Clone)]
struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let named = problems::ALL.iter().map(|&problem| (problem.name.to_owned(), problem));
        let numbered = problems::ALL
            .iter()
            .filter_map(|&problem| Some((problem.listing?.0.to_string(), problem)));
        find("problem", &value.to_string_lossy(), named.chain(numbered))
            .map_err(|error| clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n")))
    }

    /// For shell completions.
    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(problems::ALL.iter().map(|problem| PossibleValue::new(problem.name))))
    }
}

/// The choice called `wanted`. `kind` says what the choices are, for the error.
pub fn find<T>(
    kind: &str,
    wanted: &str,
    choices: impl Iterator<Item = (impl AsRef<str>, T)>,
) -> Result<T> {
    let mut names = Vec::new();
    for (name, choice) in choices {
        if name.as_ref().eq_ignore_ascii_case(wanted) {
            return Ok(choice);
        }
        names.push(name.as_ref().to_owned());
    }
    let likeness = |name: &String| strsim::jaro(&wanted.to_lowercase(), name);
    let nearest = names.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    // A nearby number is another problem, with other rules.
    let hint = match nearest.filter(|name| likeness(name) > 0.7 && wanted.parse::<u32>().is_err()) {
        Some(name) => format!("did you mean '{name}'?"),
        None => format!("choose from {}", names.iter().join(", ")),
    };
    Err(anyhow!("there is no {kind} '{}'; {hint}", printable(wanted.as_bytes())))
}
