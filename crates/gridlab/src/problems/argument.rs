//! The PROBLEM argument: one of ours by name, number or title, or a problem file.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use grid_task::{ProblemFile, Task};
use itertools::Itertools;
use judge::Language;

use crate::output::terminal::{self, shown};
use crate::problems::{self, BuiltIn, Needs, Parts, folder, names};
use crate::scratch::Scratch;

/// The first argument of most commands.
#[derive(clap::Args)]
pub struct ProblemArg {
    /// A name, number or title from `gridlab list`, its address on Baekjoon, or the path of a problem.toml or of its folder
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    pub problem: ChosenProblem,
}

#[derive(Clone)]
pub enum ChosenProblem {
    /// With the name or number that selects it on a command line.
    BuiltIn(BuiltIn, String),
    /// As the user wrote it.
    File(PathBuf),
}

impl ChosenProblem {
    /// A problem file's programs are built in `scratch`, which must outlive the task.
    pub fn open(&self, needs: Needs, scratch: &Scratch) -> Result<Task> {
        self.open_with(&Parts::default(), needs, scratch)
    }

    /// The `parts` apply only to a problem file.
    pub fn open_with(&self, parts: &Parts, needs: Needs, scratch: &Scratch) -> Result<Task> {
        match self {
            Self::BuiltIn(problem, _) => {
                let task = problem.task()?;
                for warning in &task.file.warnings {
                    terminal::warn(&warning.in_file(&problem.problem_file()).to_string());
                }
                Ok(task)
            }
            Self::File(path) if is_program(path) => {
                bail!("{} is a program; name the problem first", shown(path))
            }
            Self::File(path) if path.is_file() && path.extension().is_some() && !is_toml(path) => {
                bail!(
                    "{} is no problem file, which ends in .toml; name the problem first",
                    shown(path)
                )
            }
            Self::File(path) => folder::open(Some(path), parts, needs, scratch),
        }
    }

    /// The path, if it is that of no problem, so that `check` takes it for programs to judge.
    pub fn as_source(&self) -> Option<&Path> {
        let Self::File(path) = self else { return None };
        let is_problem = if path.is_dir() {
            folder::problem_file_in(path).is_some()
        } else if is_toml(path) {
            !path.ends_with("Cargo.toml") && !path.ends_with("pyproject.toml")
        } else {
            // Such a path is likelier a problem's folder with a typo than a file that was deleted.
            (!path.exists() && path.extension().is_none()) || folder::is_meant_as_problem_file(path)
        };
        (!is_problem).then_some(path)
    }

    /// How to name it in another command.
    pub fn argument(&self) -> OsString {
        match self {
            Self::BuiltIn(_, name) => name.into(),
            Self::File(path) => path.into(),
        }
    }
}

#[derive(Clone)]
pub struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = ChosenProblem;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<ChosenProblem, clap::Error> {
        find(Path::new(value))
            .map_err(|refusal| clap::Error::raw(ErrorKind::InvalidValue, format!("{refusal}\n")))
    }

    /// For shell completions.
    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(all().map(|problem| PossibleValue::new(problem.name()))))
    }
}

fn all() -> impl Iterator<Item = BuiltIn> {
    problems::crates().chain(problems::catalogue())
}

fn is_program(path: &Path) -> bool {
    Language::of(path).is_some() && !path.is_dir()
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

/// Every built-in problem that has a number, with its title. A crate comes before the catalogue's entry.
pub fn by_number() -> Result<BTreeMap<u32, (ChosenProblem, String)>> {
    let mut problems = BTreeMap::new();
    for problem in all() {
        if let ProblemFile { number: Some(number), title, .. } = problem.keys()? {
            let chosen = ChosenProblem::BuiltIn(problem, number.to_string());
            problems.entry(number).or_insert((chosen, title.unwrap_or_default()));
        }
    }
    Ok(problems)
}

/// The number in an address such as `https://www.acmicpc.net/problem/7576` or `boj.kr/7576`.
pub fn number_in_address(address: &str) -> Option<u32> {
    let page = address.trim_start_matches("https://").trim_start_matches("http://");
    let page = page.trim_start_matches("www.");
    let rest = page.strip_prefix("acmicpc.net/problem/").or(page.strip_prefix("boj.kr/"))?;
    // Letters may follow the digits in a link that shares a submission, which names no problem.
    rest.split(|character: char| !character.is_ascii_alphanumeric()).next()?.parse().ok()
}

/// A number, an address, a title or a built-in name never means a file: the current folder may be a
/// stranger's repository, and a problem file runs programs.
pub fn find(path: &Path) -> Result<ChosenProblem> {
    let written = path.to_string_lossy();
    let number = written.parse().ok().or(number_in_address(&written));
    let wanted = number.map_or(written.to_string(), |number: u32| number.to_string());
    let is_wanted = |problem: &BuiltIn| {
        problem.name().eq_ignore_ascii_case(&wanted)
            || (number.is_some() && problem.keys().is_ok_and(|keys| keys.number == number))
    };
    if let Some(problem) = problems::crates().find(is_wanted) {
        return Ok(ChosenProblem::BuiltIn(problem, problem.name().to_owned()));
    }
    if let Some(problem) = problems::catalogue().find(is_wanted) {
        return Ok(ChosenProblem::BuiltIn(problem, wanted));
    }
    if number.is_none() && path.extension().is_none() && !written.contains(std::path::is_separator)
    {
        let wanted = names::words(&written).concat();
        let mut titled = by_number()?;
        titled.retain(|_, (_, title)| !title.is_empty() && names::words(title).concat() == wanted);
        ensure!(
            titled.len() < 2,
            "problems {} have that title; give the number",
            titled.keys().join(" and ")
        );
        if let Some((_, (problem, _))) = titled.pop_first() {
            return Ok(problem);
        }
    }
    let is_path = path.exists() || path.components().count() > 1 || path.extension().is_some();
    if is_path && number.is_none() {
        return Ok(ChosenProblem::File(path.to_owned()));
    }
    let advice = match names::nearest(&wanted, all().map(BuiltIn::name)) {
        _ if path.exists() => format!("to use the file or folder, write ./{}", shown(path)),
        Some(name) => format!("did you mean '{name}'?"),
        None => {
            format!("`gridlab list` has those that are built in. {}", problems::FOR_ANY_OTHER)
        }
    };
    bail!("there is no problem '{}'; {advice}", shown(wanted))
}
