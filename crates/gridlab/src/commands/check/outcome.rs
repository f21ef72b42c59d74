//! Judges one program, and gathers what its report needs.

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use grid_task::Task;
use indicatif::ProgressBar;
use judge::{Build, Hint, Judgement, Note, Program, Run, Stage, Verdict};

use super::{Entrant, Group, Inputs, Options, agreement, inputs, report, too_slow};
use crate::output::terminal;
use crate::scratch::Scratch;

/// What became of one program.
pub struct Outcome<'a> {
    pub options: &'a Options,
    pub scratch: &'a Scratch,
    /// Its problem.
    pub group: &'a Group,
    pub entrant: Entrant,
    pub build: Build,
    pub judgement: Judgement,
    notes: Vec<Note>,
    pub hint: Option<Hint>,
    /// The paragraphs that explain a time-out.
    pub time_out: Vec<String>,
    /// Where the failing input is.
    pub saved: Option<PathBuf>,
}

impl<'a> Outcome<'a> {
    /// Builds the program. No case is run yet.
    pub fn new(
        options: &'a Options,
        scratch: &'a Scratch,
        group: &'a Group,
        entrant: &Entrant,
    ) -> Result<Self> {
        Ok(Self {
            options,
            scratch,
            group,
            entrant: entrant.clone(),
            build: entrant.build(options, scratch)?,
            judgement: Judgement::default(),
            notes: Vec::new(),
            hint: None,
            time_out: Vec::new(),
            saved: None,
        })
    }

    /// Runs the cases, and saves the input of a failure.
    pub fn judge(&mut self, inputs: &mut Inputs<'_>, bar: &ProgressBar) -> Result<()> {
        let Build::Ready(program) = &mut self.build else { return Ok(()) };
        let task = &self.group.task;
        self.entrant.language = program.language().or(self.entrant.language);
        self.judgement = run_program(self.options, task, program, inputs, bar)?;
        self.notes = program.notes().to_vec();
        // What the online judge wants of Java matters only for its problems, and once the program is right.
        if task.file.number.is_none() || self.judgement.finding.is_some() {
            self.notes.retain(|note| !matches!(note, Note::NotMain | Note::NeedsNewerJava));
        }
        let Some(finding) = &self.judgement.finding else {
            self.notes.retain(|&note| note != Note::NarrowLong);
            if let Some(case) = &self.judgement.first_case
                && program.needs_input_file(case)?
            {
                self.notes.push(Note::ReadsFile);
            }
            return Ok(());
        };
        let saved = match inputs {
            Inputs::Named { files, .. } => Ok(files[self.judgement.cases - 1].clone()),
            Inputs::Planned { .. } => inputs::save(self.options, task, &finding.case),
        };
        // The verdict is worth having even in a folder that cannot be written to.
        self.saved = saved.inspect_err(|error| terminal::warn(&format!("{error:#}"))).ok();
        Ok(())
    }

    /// Looks for the cause of the failure, which may take more builds and runs.
    pub fn look_closer(&mut self) -> Result<()> {
        match (&self.build, &self.judgement.finding) {
            (Build::Rejected(run), _) => self.hint = Hint::for_rejection(run),
            (_, Some(finding)) if finding.verdict == Verdict::TimeLimit => {
                self.time_out = too_slow::explain(self, finding)?;
            }
            (Build::Ready(program), Some(finding)) => {
                self.hint = program.hint(finding, !self.options.is_plain_text());
            }
            (_, None) => {}
        }
        Ok(())
    }

    pub fn verdict(&self) -> Verdict {
        match (self.rejection(), &self.judgement.finding) {
            (Some(_), _) => Verdict::CompileError,
            (None, Some(finding)) => finding.verdict,
            (None, None) => Verdict::Accepted,
        }
    }

    /// The compiler's run, if it rejected the source.
    pub fn rejection(&self) -> Option<&Run> {
        if let Build::Rejected(run) = &self.build { Some(run) } else { None }
    }

    /// The run of the compiler that rejected it, or its own run on the failing input.
    pub fn failed_run(&self) -> Option<&Run> {
        self.rejection().or(self.judgement.finding.as_ref().map(|finding| &finding.run))
    }

    pub fn is_trivial_only(&self) -> bool {
        self.judgement.finding.as_ref().is_some_and(|finding| finding.trivial_only)
    }

    pub fn is_hard_only(&self) -> bool {
        self.judgement.finding.as_ref().is_some_and(|finding| finding.hard_only)
    }

    /// What its author should know, in sentences.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = agreement::remarks(self);
        remarks.extend(self.notes.iter().map(ToString::to_string));
        if self.verdict() != Verdict::Accepted {
            return remarks;
        }
        let share = self.judgement.cpu_time.div_duration_f64(self.entrant.budget.time);
        if let Some(case) = self.judgement.slowest_case.as_ref().filter(|_| share > 2.0 / 3.0) {
            remarks.push(format!(
                "it used {:.0}% of the time limit on {} ({}), so it may time out on the \
                 online judge",
                100.0 * share,
                terminal::shown(&case.name),
                report::extent(&self.group.task, case)
            ));
        }
        if self.judgement.cases_left_out > 0 {
            remarks.push(
                "some small cases were left out to save time; `--all-cases` runs them".to_owned(),
            );
        }
        if self.judgement.time > self.entrant.budget.time {
            remarks.push(
                "a run was over the limit by the clock, but not in CPU time, which is what counts; \
                 the machine was busy, or the program waited"
                    .to_owned(),
            );
        }
        remarks
    }
}

fn run_program(
    options: &Options,
    task: &Task,
    program: &mut Program,
    inputs: &mut Inputs<'_>,
    bar: &ProgressBar,
) -> io::Result<Judgement> {
    let (planned, saved, saved_files) = match inputs {
        Inputs::Named { cases, .. } => (cases.len(), 0, 0),
        Inputs::Planned { schedule, saved_files } => {
            (schedule.planned(), schedule.saved.len(), *saved_files)
        }
    };
    let is_watched = options.is_plain_text() && !options.is_of_many();
    let progress = &mut |stage: Stage<'_>| match stage {
        Stage::Running(done, case) => {
            if done == saved && saved > 0 && is_watched {
                let part = if saved < saved_files { format!("{saved} of ") } else { String::new() };
                let news =
                    format!("It passes {part}the failures that were saved. Running the rest.");
                bar.suspend(|| terminal::note(&news));
            }
            // How many extra cases there will be depends on the program's speed.
            bar.set_length(planned.max(done + 1) as u64);
            bar.set_position(done as u64);
            bar.set_message(report::label(task, case));
        }
        Stage::Shrinking(case) => {
            bar.set_message(format!("shrinking: {}", report::extent(task, case)));
        }
        Stage::Timing => bar.set_message("timing smaller inputs"),
        Stage::Diagnosing => bar.set_message("comparing with known mistakes"),
    };
    match inputs {
        Inputs::Planned { schedule, .. } => judge::examine(task, schedule, program, progress),
        Inputs::Named { cases, .. } => {
            let judgement = judge::run_cases(cases, program, progress)?;
            match &judgement.finding {
                Some(finding) => judge::confirm_answer(task, &finding.case)?,
                None if judgement.cases_agreed < judgement.cases => {
                    return Err(io::Error::other(
                        "it keeps the limits, but the solution ran far too long to give an answer",
                    ));
                }
                None => {}
            }
            Ok(judgement)
        }
    }
}
