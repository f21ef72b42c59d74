//! Decides which programs are judged on which problems.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grid_task::Task;
use itertools::Itertools;
use judge::Language;

use super::entrant::Form;
use super::path_clues::{self, Clue, Titles};
use super::sources::{self, Skip};
use super::{Entrant, Options};
use crate::output::terminal::{self, shown};
use crate::problems::{self, ChosenProblem, Needs, names};
use crate::scratch::Scratch;

#[derive(Default)]
pub struct Lineup {
    pub groups: Vec<Group>,
    pub skipped: Vec<(PathBuf, Skip)>,
}

/// One problem, and its programs.
pub struct Group {
    pub problem: ChosenProblem,
    pub task: Task,
    pub entrants: Vec<Entrant>,
}

impl Lineup {
    pub fn new(options: &Options, scratch: &Scratch) -> Result<Self> {
        for folder in options.source_paths().filter(|path| path.is_dir()) {
            scratch.allow_folder(folder)?;
        }
        // `check mine.py cheese` has its arguments the wrong way round. Opening `mine.py` says so.
        let names_a_problem = |path: &PathBuf| {
            !path.exists() && matches!(problems::find(path), Ok(ChosenProblem::BuiltIn(..)))
        };
        let takes_problems_from_paths = options.takes_problems_from_paths()
            && options.command.is_empty()
            && !options.sources.iter().any(names_a_problem);
        let mut lineup = Self::default();
        if takes_problems_from_paths {
            lineup.add_by_their_paths(options, scratch)?;
        } else {
            lineup.add_for_the_named_problem(options, scratch)?;
        }

        // In a list of changed files, nothing to judge is no fault. In one path that was typed, it is.
        let lone_path = options.source_paths().exactly_one().ok();
        let lone_path = lone_path.filter(|path| !options.markdown || !path.exists());
        let lone_path = lone_path.filter(|_| lineup.entrants().next().is_none());
        if let (Some(path), [(file, why)]) = (lone_path, &lineup.skipped[..])
            && path == file
        {
            bail!("{}: {}", shown(path), refusal(*why));
        }
        for line in sources::summary(&lineup.skipped) {
            terminal::note(&line);
        }
        if let Some(folder) = lone_path {
            bail!("{}: there is nothing to judge in it", shown(folder));
        }
        Ok(lineup)
    }

    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.groups.iter().flat_map(|group| &group.entrants)
    }

    fn add_by_their_paths(&mut self, options: &Options, scratch: &Scratch) -> Result<()> {
        let problems = problems::by_number()?;
        let titles = titles()?;
        let mut by_number: BTreeMap<u32, Vec<PathBuf>> = BTreeMap::new();
        for path in options.source_paths() {
            let is_typed = |why: &Skip| *why == Skip::ScratchOrTest && !options.has_several_paths();
            let found = if path.is_dir() {
                sources::in_folder(path)
            } else {
                vec![(path.to_owned(), sources::reason_to_skip(path).filter(|why| !is_typed(why)))]
            };
            for (file, why) in found {
                match why.map_or_else(|| number_of(&file, path, &titles), Err) {
                    Ok(number) => by_number.entry(number).or_default().push(file),
                    Err(why) => self.skipped.push((file, why)),
                }
            }
        }
        ensure!(
            options.input.is_empty() || by_number.len() <= 1,
            "--input is for one problem, and these programs are for {}",
            by_number.len()
        );
        for (number, files) in by_number {
            let problem = problems[&number].0.clone();
            let task = problem.open(Needs::QuickAnswers, scratch)?;
            let entrants = files.into_iter().map(|file| source(options, file, &task)).collect();
            self.groups.push(Group { problem, task, entrants });
        }
        Ok(())
    }

    fn add_for_the_named_problem(&mut self, options: &Options, scratch: &Scratch) -> Result<()> {
        // This comes first, because opening a problem file runs its programs.
        ensure!(
            options.source_paths().next().is_some() || !options.command.is_empty(),
            "there is no program to judge: add a source file, a folder, or `--` and a command"
        );
        let problem = options.of.problem.clone();
        let task = match options.against.as_ref().zip(options.generator.as_ref()) {
            Some(_) if problem.as_source().is_none() => {
                bail!("--against takes the place of a problem: name only your program before it")
            }
            Some((solution, generator)) => {
                problems::of_programs(solution, generator, options.time_limit, scratch)?
            }
            None => problem.open(Needs::QuickAnswers, scratch)?,
        };
        let mut files = Vec::new();
        for path in options.source_paths().map(Path::to_owned) {
            if path.is_dir() {
                files.extend(self.files_for(task.number, &path)?);
            } else if options.has_several_paths() && !path.exists() {
                self.skipped.push((path, Skip::Missing));
            } else if options.has_several_paths() && options.lang.or(Language::of(&path)).is_none()
            {
                self.skipped.push((path, Skip::NotSource));
            } else {
                files.push(path);
            }
        }
        let mut entrants = files.into_iter().map(|file| source(options, file, &task)).collect_vec();
        if !options.command.is_empty() {
            let form = Form::Command(options.command.clone());
            entrants.push(Entrant::new(form, options.lang, options, &task));
        }
        self.groups.push(Group { problem, task, entrants });
        Ok(())
    }

    /// The files in `folder` that name this problem. Those that name none count too, unless the
    /// folder holds other problems.
    fn files_for(&mut self, wanted: Option<u32>, folder: &Path) -> Result<Vec<PathBuf>> {
        let titles = titles()?;
        let found = sources::in_folder(folder).into_iter().map(|(file, why)| {
            let why = why.or_else(|| match clue(&file, folder, &titles) {
                None => Some(Skip::NoClue),
                Some(Clue::Number(number)) if wanted == Some(number) => None,
                // A problem file without a number may be any problem that we lack.
                Some(Clue::Number(number)) if wanted.is_none() && !titles.contains_key(&number) => {
                    None
                }
                Some(Clue::Shared(all)) if wanted.is_none_or(|own| all.contains(&own)) => {
                    Some(Skip::SharedTitle)
                }
                Some(Clue::Number(_) | Clue::Shared(_)) => Some(Skip::OtherProblem),
                Some(Clue::OtherSite) => Some(Skip::OtherSite),
            });
            (file, why)
        });
        let found = found.collect_vec();
        let is_mixed = found.iter().any(|(_, why)| *why == Some(Skip::OtherProblem));
        let mut files = Vec::new();
        for (file, why) in found {
            match why {
                Some(Skip::NoClue | Skip::SharedTitle) if !is_mixed => files.push(file),
                Some(why) => self.skipped.push((file, why)),
                None => files.push(file),
            }
        }
        Ok(files)
    }
}

fn titles() -> Result<Titles> {
    let problems = problems::by_number()?.into_iter();
    Ok(problems.map(|(number, (_, title))| (number, names::words(&title).concat())).collect())
}

/// `--lang` decides for a lone file. Many files mix languages, so there `--lang pypy` is for the
/// Python files alone.
fn source(options: &Options, file: PathBuf, task: &Task) -> Entrant {
    let is_lone = !options.has_several_paths() && options.source_paths().contains(&file.as_path());
    let asked = options.lang.filter(|language| is_lone || language.takes(&file));
    let language = asked.or(Language::of(&file)).or(options.lang);
    Entrant::new(Form::Source(file), language, options, task)
}

/// The clue of a `file` that was found through the argument `given`. The folders above that
/// argument count only if nothing else does, since they may be named anyhow.
fn clue(file: &Path, given: &Path, titles: &Titles) -> Option<Clue> {
    /// An address stands in a comment at the top or the end of a short program.
    const MOST_READ: u64 = 1 << 20;
    if path_clues::names_another_site(file) {
        return Some(Clue::OtherSite);
    }
    let source = || {
        let mut bytes = Vec::new();
        let _ = File::open(file).and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes));
        String::from_utf8_lossy(&grid_core::decode(&bytes)).into_owned()
    };
    let below = |folder: Option<&Path>| file.strip_prefix(folder?).ok();
    let named = given.ancestors().find(|folder| path_clues::is_problem_folder(folder, titles));
    let from_named = below(named.and_then(Path::parent));
    let inside = if named == Some(given) { from_named } else { below(Some(given)) };
    let inside = inside.filter(|_| given != file).unwrap_or(file);
    path_clues::problem(inside, titles, source)
        .or_else(|| path_clues::problem(from_named?, titles, String::new))
}

fn number_of(file: &Path, given: &Path, titles: &Titles) -> Result<u32, Skip> {
    match clue(file, given, titles).ok_or(Skip::NoClue)? {
        Clue::Number(number) if titles.contains_key(&number) => Ok(number),
        Clue::Number(number) => Err(Skip::Lacking(number)),
        Clue::Shared(_) => Err(Skip::SharedTitle),
        Clue::OtherSite => Err(Skip::OtherSite),
    }
}

fn refusal(why: Skip) -> String {
    const NAME_IT: &str = "name the problem first, as in `gridlab check 7576 mine.py`";
    match why {
        Skip::Lacking(number) => {
            format!("problem {number} is not built in. {}", problems::FOR_ANY_OTHER)
        }
        Skip::NoClue | Skip::SharedTitle => format!("it has {why}; {NAME_IT}"),
        Skip::OtherSite => format!("it is {why}; to judge it anyway, {NAME_IT}"),
        _ => format!("it is {why}"),
    }
}
