//! Decides which programs are judged on which problems.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grid_task::Task;
use itertools::Itertools;
use judge::Language;

use super::entrant::Form;
use super::path_clues::{self, Clue};
use super::{Entrant, Options, sources};
use crate::output::terminal::{self, shown};
use crate::problems::{self, ChosenProblem, Needs};
use crate::scratch::Scratch;

/// One problem, and its programs.
pub struct Group {
    pub problem: ChosenProblem,
    pub task: Task,
    pub entrants: Vec<Entrant>,
}

/// A source file, with the language to build it as.
type Source = (PathBuf, Option<Language>);

pub fn groups(options: &Options, scratch: &Scratch) -> Result<Vec<Group>> {
    for folder in options.source_paths().filter(|path| path.is_dir()) {
        scratch.allow_folder(folder)?;
    }
    // `check mine.py cheese` has its arguments the wrong way round. Opening `mine.py` says so.
    let names_a_problem = |path: &PathBuf| {
        !path.exists() && matches!(problems::find(path), Ok(ChosenProblem::BuiltIn(..)))
    };
    let may_take_from_paths =
        options.command.is_empty() && !options.sources.iter().any(names_a_problem);
    if options.of.problem.as_source().is_some() && may_take_from_paths {
        return from_paths(options, scratch);
    }

    // This comes first, because opening a problem file runs its programs.
    ensure!(
        !options.sources.is_empty() || !options.command.is_empty(),
        "there is no program to judge: add a source file, a folder, or `--` and a command"
    );
    let problem = options.of.problem.clone();
    let task = problem.open(Needs::QuickAnswers, scratch)?;
    let mut sources = Vec::new();
    for path in &options.sources {
        if path.is_dir() {
            let found = sources::for_problem(path, task.number)?;
            sources.extend(found.into_iter().map(|file| found_in_folder(options, file)));
        } else {
            sources.push(named(options, path));
        }
    }
    let mut group = Group::new(options, problem, task, sources);
    if !options.command.is_empty() {
        let form = Form::Command(options.command.clone());
        group.entrants.push(Entrant::new(form, options.lang, options, &group.task));
    }
    Ok(vec![group])
}

impl Group {
    fn new(options: &Options, problem: ChosenProblem, task: Task, sources: Vec<Source>) -> Self {
        let entrant = |(path, language)| Entrant::new(Form::Source(path), language, options, &task);
        let entrants = sources.into_iter().map(entrant).collect();
        Self { problem, task, entrants }
    }
}

fn named(options: &Options, path: &Path) -> Source {
    (path.to_owned(), options.lang.or(Language::of(path)))
}

/// A folder mixes languages, so `--lang pypy` is for its Python files alone.
fn found_in_folder(options: &Options, path: PathBuf) -> Source {
    let language = options.lang.filter(|language| language.takes(&path)).or(Language::of(&path));
    (path, language)
}

/// Takes each file's problem from the number in its path.
fn from_paths(options: &Options, scratch: &Scratch) -> Result<Vec<Group>> {
    let problems = problems::by_number()?;
    let is_ours = |number| problems.contains_key(&number);
    let mut found = Vec::new();
    for path in options.source_paths() {
        if path.is_dir() {
            found.extend(numbered_files(options, path, is_ours)?);
        } else {
            found.push((number_of_file(path, is_ours)?, named(options, path)));
        }
    }
    let by_number: BTreeMap<_, _> = found.into_iter().into_group_map().into_iter().collect();
    ensure!(!by_number.is_empty(), "no path has the number of a built-in problem; {NAME_IT}");
    ensure!(
        options.input.is_none() || by_number.len() == 1,
        "--input is for one problem, and these programs are for {}",
        by_number.len()
    );
    let group = |(number, sources)| {
        let problem: ChosenProblem = problems[&number].clone();
        let task = problem.open(Needs::QuickAnswers, scratch)?;
        Ok(Group::new(options, problem, task, sources))
    };
    by_number.into_iter().map(group).collect()
}

const NAME_IT: &str = "name the problem first, as in `gridlab check 7576 mine.py`";

fn number_of_file(path: &Path, is_ours: impl Fn(u32) -> bool) -> Result<u32> {
    let reason = match path_clues::problem(path, is_ours) {
        _ if path_clues::names_another_site(path) => "names a site other than Baekjoon".to_owned(),
        Clue::Ours(number) => return Ok(number),
        Clue::Several(numbers) => {
            format!("has several problems' numbers, {}", numbers.iter().join(" and "))
        }
        Clue::Lacking(number) => {
            bail!(
                "{}: its path has the number {number}, which is not in `gridlab list --all`; \
                describe that problem in a problem file, or {NAME_IT}",
                shown(path)
            )
        }
        Clue::NoNumber => "has no problem number".to_owned(),
    };
    bail!("{}: its path {reason}; {NAME_IT}", shown(path))
}

/// The programs in a folder that are for our problems. A note counts the others.
fn numbered_files(
    options: &Options,
    folder: &Path,
    is_ours: impl Fn(u32) -> bool + Copy,
) -> Result<Vec<(u32, Source)>> {
    let files = sources::in_folder(folder)?;
    let clue_inside =
        |file: &Path| path_clues::problem(file.strip_prefix(folder).unwrap_or(file), is_ours);
    // A repository's own name may hold a year. It counts only if nothing inside has a number.
    let has_numbers_inside = files.iter().any(|file| clue_inside(file) != Clue::NoNumber);

    let mut taken = Vec::new();
    let mut left = Left::default();
    for file in files {
        let clue = if has_numbers_inside {
            clue_inside(&file)
        } else {
            path_clues::problem(&file, is_ours)
        };
        match clue {
            Clue::Ours(_) if Language::of(&file).is_none() => left.in_other_languages += 1,
            Clue::Ours(number) => taken.push((number, found_in_folder(options, file))),
            Clue::Several(numbers) => terminal::note(&format!(
                "{}: skipped, as its path has several problems' numbers, {}",
                shown(&file),
                numbers.iter().join(" and ")
            )),
            Clue::Lacking(number) => left.lacking.push(number),
            Clue::NoNumber => left.without_number.push(file),
        }
    }
    for skipped in left.describe() {
        terminal::note(&format!("{}: skipped {skipped}", shown(folder)));
    }
    terminal::note(&format!("{}: checking {}", shown(folder), sources::files(taken.len())));
    Ok(taken)
}

/// The files of a folder that are not judged.
#[derive(Default)]
struct Left {
    /// A number for each file whose problem is not built in.
    lacking: Vec<u32>,
    without_number: Vec<PathBuf>,
    in_other_languages: usize,
}

impl Left {
    fn describe(&self) -> Vec<String> {
        let counts = self.lacking.iter().counts().into_iter();
        let by_frequency =
            counts.sorted_by_key(|&(number, count)| (std::cmp::Reverse(count), number));
        let frequent =
            by_frequency.take(5).map(|(number, _)| format!("problem {number}")).join(", ");
        let example = self.without_number.first().map(|file| shown(file)).unwrap_or_default();
        let reasons = [
            (
                self.lacking.len(),
                format!("for problems that are not built in (most often {frequent})"),
            ),
            (
                self.without_number.len(),
                format!("with no problem number in the path, such as {example}"),
            ),
            (self.in_other_languages, "in languages that gridlab cannot run".to_owned()),
        ];
        let reasons = reasons.into_iter().filter(|(count, _)| *count > 0);
        reasons.map(|(count, reason)| format!("{} {reason}", sources::files(count))).collect()
    }
}
