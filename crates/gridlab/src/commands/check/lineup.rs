//! Decides which programs are judged on which problems.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use grid_task::Task;
use itertools::Itertools;

use super::entrant::Form;
use super::guess::Guess;
use super::path_clues::{self, Clue, Titles};
use super::sources::{self, Skip};
use super::{Entrant, Options, replay};
use crate::output::terminal::shown;
use crate::problems::{self, ChosenProblem, Needs, names};
use crate::scratch::Scratch;

#[derive(Default)]
pub struct Lineup {
    pub groups: Vec<Group>,
    /// The files that join a group only if they pass its first sample.
    pub guesses: Vec<Guess>,
    pub skipped: Vec<(PathBuf, Skip)>,
}

/// One problem, and its programs.
pub struct Group {
    /// `None` if options give the whole problem.
    pub problem: Option<ChosenProblem>,
    pub task: Task,
    pub entrants: Vec<Entrant>,
}

impl Group {
    pub fn shown_name(&self) -> String {
        self.problem.as_ref().map_or(self.task.name.clone(), |own| shown(own.argument()))
    }
}

impl Lineup {
    /// No program is run for this.
    pub fn new(options: &Options, scratch: &Scratch) -> Result<Self> {
        let names_a_problem = |path: &PathBuf| {
            !path.exists() && matches!(problems::find(path), Ok(ChosenProblem::BuiltIn(..)))
        };
        if let Some(program) = options.first.as_ref().and_then(ChosenProblem::as_source)
            && (options.sources.iter().any(names_a_problem) || !options.command.is_empty())
        {
            bail!("{} is a program; name the problem first", shown(program));
        }
        for path in options.source_paths() {
            path.symlink_metadata().with_context(|| shown(path))?;
            if path.is_dir() && !options.dry_run {
                scratch.allow_unseen(&shown(path))?;
            }
        }
        let mut lineup = Self::default();
        if options.takes_problems_from_paths() {
            lineup.add_by_their_paths(options, scratch)?;
        } else {
            lineup.add_for_the_named_problem(options, scratch)?;
        }
        // A shell's wildcard reaches as many strangers' programs as a folder does.
        let files = lineup.entrants().filter_map(Entrant::file);
        let files = files.chain(lineup.guesses.iter().map(|guess| guess.file.as_path()));
        let folders =
            files.filter_map(|file| Path::new(".").join(file).parent()?.canonicalize().ok());
        let folders = folders.unique().count();
        if folders > 1 && !options.dry_run {
            scratch.allow_unseen(&format!("these {folders} folders"))?;
        }
        Ok(lineup)
    }

    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.groups.iter().flat_map(|group| &group.entrants)
    }

    /// The error of a check in which every file was skipped.
    pub fn nothing_to_judge(&self, options: &Options) -> anyhow::Error {
        let advice = self.skipped.iter().map(|(_, why)| why).sorted().find_map(|why| match why {
            Skip::Lacking(number) => {
                Some(format!(": problem {number} is not built in. {}", problems::FOR_ANY_OTHER))
            }
            Skip::NoClue | Skip::OtherSite | Skip::ScratchOrTest => Some(
                "; name the problem and then the file, as in `gridlab check 7576 mine.py`"
                    .to_owned(),
            ),
            _ => None,
        });
        let folder = options.source_paths().exactly_one().ok().filter(|path| path.is_dir());
        let place = folder.map_or(String::new(), |folder| format!(" in {}", shown(folder)));
        anyhow::anyhow!("there is nothing to judge{place}{}", advice.unwrap_or_default())
    }

    fn add_by_their_paths(&mut self, options: &Options, scratch: &Scratch) -> Result<()> {
        let titles = titles()?;
        let mut sure = Vec::new();
        let mut guessed = Vec::new();
        for path in options.source_paths() {
            for (file, clue) in self.programs_in(path, &titles)? {
                match clue {
                    Clue::Sure(number) if titles.contains_key(&number) => sure.push((file, number)),
                    Clue::Sure(number) => self.skipped.push((file, Skip::Lacking(number))),
                    Clue::OtherSite => self.skipped.push((file, Skip::OtherSite)),
                    Clue::Guesses(mut numbers) => {
                        numbers.retain(|number| titles.contains_key(number));
                        if numbers.is_empty() {
                            self.skipped.push((file, Skip::NoClue));
                        } else {
                            guessed.push((file, numbers));
                        }
                    }
                }
            }
        }
        let problems = problems::by_number()?;
        let wanted = guessed.iter().flat_map(|(_, numbers)| numbers);
        let wanted = wanted.chain(sure.iter().map(|(_, number)| number));
        let wanted = wanted.copied().sorted().dedup().collect_vec();
        for number in &wanted {
            let problem = problems[number].0.clone();
            let task = problem.open(Needs::QuickAnswers, scratch)?;
            let files = sure.iter().filter(|(_, own)| own == number);
            let entrants = files.map(|(file, _)| Entrant::of_file(file, options, &task)).collect();
            self.groups.push(Group { problem: Some(problem), task, entrants });
        }
        for (file, numbers) in guessed {
            let groups = numbers.iter().filter_map(|number| wanted.binary_search(number).ok());
            self.guesses.push(Guess { file, groups: groups.collect() });
        }
        Ok(())
    }

    fn add_for_the_named_problem(&mut self, options: &Options, scratch: &Scratch) -> Result<()> {
        // This comes first, because opening a problem file runs its programs.
        ensure!(
            options.source_paths().next().is_some() || !options.command.is_empty(),
            "there is no program to judge: add a source file, a folder, or `--` and a command"
        );
        let problem = options.problem().cloned();
        let task = open_problem(options, scratch)?;
        let mut files = Vec::new();
        for path in options.source_paths() {
            if path.is_dir() {
                files.extend(self.files_for(task.file.number, path)?);
            } else {
                files.push(path.to_owned());
            }
        }
        let mut entrants =
            files.iter().map(|file| Entrant::of_file(file, options, &task)).collect_vec();
        if !options.command.is_empty() {
            let form = Form::Command(options.command.clone());
            entrants.push(Entrant::new(form, options.lang, options, &task));
        }
        self.groups.push(Group { problem, task, entrants });
        Ok(())
    }

    /// The files in `folder` that are surely for the named problem. If the folder holds no other
    /// problem, those that may be for this one count too.
    fn files_for(&mut self, wanted: Option<u32>, folder: &Path) -> Result<Vec<PathBuf>> {
        let titles = titles()?;
        let is_built_in = |number: &u32| titles.contains_key(number);
        // A problem file without a number may be any problem that we lack.
        let is_wanted = |number: &u32| wanted.map_or(!is_built_in(number), |own| own == *number);
        let mut programs = self.programs_in(folder, &titles)?;
        for (file, clue) in &mut programs {
            // The folder's own name, such as `study-2206`, tells its files no further apart.
            if let Clue::Guesses(numbers) = clue {
                *numbers = path_clues::guesses(file.strip_prefix(folder)?, &titles);
            }
        }
        let is_for_another = |clue: &Clue| match clue {
            Clue::Sure(number) => !is_wanted(number),
            Clue::Guesses(all) => all.iter().any(is_built_in) && !all.iter().any(is_wanted),
            Clue::OtherSite => false,
        };
        let is_mixed = programs.iter().any(|(_, clue)| is_for_another(clue));

        let mut files = Vec::new();
        for (file, clue) in programs {
            match &clue {
                _ if is_for_another(&clue) => self.skipped.push((file, Skip::OtherProblem)),
                Clue::OtherSite => self.skipped.push((file, Skip::OtherSite)),
                Clue::Sure(_) => files.push(file),
                Clue::Guesses(numbers) => {
                    let may_be_for_it = numbers.iter().any(is_wanted);
                    if is_mixed && !may_be_for_it {
                        self.skipped.push((file, Skip::NoClue));
                    } else if !is_mixed && (may_be_for_it || numbers.is_empty()) {
                        files.push(file);
                    } else {
                        self.guesses.push(Guess { file, groups: vec![0] });
                    }
                }
            }
        }
        Ok(files)
    }

    /// The programs at or below `path`, each with its clue. All other files are skipped.
    fn programs_in(&mut self, path: &Path, titles: &Titles) -> Result<Vec<(PathBuf, Clue)>> {
        let found = if path.is_dir() {
            sources::in_folder(path)?
        } else {
            vec![(path.to_owned(), sources::reason_to_skip(path))]
        };
        let mut programs = Vec::new();
        for (file, why) in found {
            if let Some(why) = why {
                self.skipped.push((file, why));
            } else {
                let clue = path_clues::clue(&file, &sources::text_of(&file), titles);
                programs.push((file, clue));
            }
        }
        Ok(programs)
    }
}

fn open_problem(options: &Options, scratch: &Scratch) -> Result<Task> {
    let parts = &options.parts;
    match options.problem() {
        Some(ChosenProblem::BuiltIn(_, name)) if parts.has_programs_or_size() => {
            let sources = options.source_paths().map(|path| replay::quoted(path.as_os_str()));
            let command = options.command.iter().map(|word| replay::quoted(word));
            let dashes = options.command.first().map(|_| "--".to_owned());
            bail!(
                "{name} is built in, and already has a solution and inputs, so run: gridlab check {name} {}",
                sources.chain(dashes).chain(command).join(" ")
            )
        }
        Some(problem) => problem.open_with(parts, Needs::QuickAnswers, scratch),
        None => {
            ensure!(parts.against.is_some(), "name a right program with --against");
            ensure!(
                parts.generator.is_some() || !parts.input.is_empty(),
                "--against needs inputs: name a problem file first, or add --gen or --input"
            );
            problems::open(None, parts, Needs::QuickAnswers, scratch)
        }
    }
}

fn titles() -> Result<Titles> {
    let problems = problems::by_number()?.into_iter();
    Ok(problems.map(|(number, (_, title))| (number, names::words(&title).concat())).collect())
}
