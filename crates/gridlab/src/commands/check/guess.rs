//! Settles which problem a file is for, where its path does not: by running the first sample.

use std::path::PathBuf;

use anyhow::Result;
use grid_task::{Draft, Task};
use judge::{Build, Verdict};

use super::sources::Skip;
use super::{Entrant, Lineup, Options, progress_bar, replay};
use crate::scratch::Scratch;

pub struct Guess {
    pub file: PathBuf,
    /// The problems that it may be for, as indices of [`Lineup::groups`]. The likeliest is first.
    pub groups: Vec<usize>,
}

impl Lineup {
    /// Each guess joins the first of its groups whose first sample it passes, or is skipped.
    pub fn settle_guesses(&mut self, options: &Options, scratch: &Scratch) -> Result<()> {
        let count = self.guesses.len();
        'guesses: for (index, guess) in self.guesses.drain(..).enumerate() {
            let mut commands = Vec::new();
            for group in guess.groups {
                let group = &mut self.groups[group];
                let entrant = Entrant::of_file(&guess.file, options, &group.task);
                let bar = progress_bar(&entrant, index + 1, count)?;
                bar.set_message("trying the first sample");
                // An error, such as a missing compiler, comes again when it is judged, and counts there.
                if passes_first_sample(&entrant, &group.task, options, scratch).unwrap_or(true) {
                    group.entrants.push(entrant);
                    continue 'guesses;
                }
                commands.push(replay::command(options, scratch, group, &entrant, None));
            }
            self.skipped.push((guess.file, Skip::FailsFirstSample(commands)));
        }
        self.groups.retain(|group| !group.entrants.is_empty());
        Ok(())
    }
}

fn passes_first_sample(
    entrant: &Entrant,
    task: &Task,
    options: &Options,
    scratch: &Scratch,
) -> Result<bool> {
    let Some(sample) = task.samples.first() else { return Ok(true) };
    let Build::Ready(mut program) = entrant.build(options, scratch)? else { return Ok(false) };
    let case = task.case(Draft::new(&sample.name, sample.input.clone()))??;
    let finding = judge::run_cases(&[case], &mut program, &mut |_| {})?.finding;
    // The right words on the wrong lines are evidence enough.
    Ok(finding.is_none_or(|finding| finding.verdict == Verdict::Presentation))
}
