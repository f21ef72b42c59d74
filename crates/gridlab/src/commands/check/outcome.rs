//! Judges one program, and gathers what its report needs.

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use grid_task::Task;
use indicatif::ProgressBar;
use judge::{Build, Hint, Judgement, Note, Program, Run, Stage, Verdict};

use super::agreement::Agreement;
use super::replay::{self, Replayed};
use super::{Entrant, Group, Inputs, Options, inputs, report, too_slow};
use crate::output::terminal;
use crate::scratch::Scratch;

/// What became of one program.
pub struct Outcome<'a> {
    /// Its problem.
    pub group: &'a Group,
    pub entrant: Entrant,
    pub judgement: Judgement,
    /// The compiler's run, if it rejected the source.
    pub rejection: Option<Run>,
    pub notes: Vec<Note>,
    pub hint: Option<Hint>,
    /// What else was found out after a time-out.
    pub time_out: too_slow::Evidence,
    /// After a pass on a generator's inputs alone.
    pub agreement: Option<Agreement>,
    /// Where the failing input is.
    pub saved: Option<PathBuf>,
}

impl Outcome<'_> {
    pub fn verdict(&self) -> Verdict {
        match (&self.rejection, &self.judgement.finding) {
            (Some(_), _) => Verdict::CompileError,
            (None, Some(finding)) => finding.verdict,
            (None, None) => Verdict::Accepted,
        }
    }

    /// The run of the compiler that rejected it, or its own run on the failing input.
    pub fn failed_run(&self) -> Option<&Run> {
        self.rejection.as_ref().or(self.judgement.finding.as_ref().map(|finding| &finding.run))
    }

    pub fn is_trivial_only(&self) -> bool {
        self.judgement.finding.as_ref().is_some_and(|finding| finding.trivial_only)
    }

    pub fn is_hard_only(&self) -> bool {
        self.judgement.finding.as_ref().is_some_and(|finding| finding.hard_only)
    }

    /// What its author should know, in sentences.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = self.agreement.as_ref().map_or(Vec::new(), |own| own.remarks.clone());
        remarks.extend(self.notes.iter().map(ToString::to_string));
        if self.verdict() != Verdict::Accepted {
            return remarks;
        }
        let share = self.judgement.cpu_time.div_duration_f64(self.entrant.budget.time);
        if let Some(case) = self.judgement.slowest_case.as_ref().filter(|_| share > 2.0 / 3.0) {
            remarks.push(format!(
                "it used {:.0}% of the time limit on {}, so it may time out on the online judge",
                100.0 * share,
                report::exact_label(&self.group.task, case)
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

    /// Looks for the cause of the failure, which may take more builds and runs.
    pub fn look_closer(
        &mut self,
        program: &Program,
        options: &Options,
        scratch: &Scratch,
    ) -> Result<()> {
        let Some(finding) = &self.judgement.finding else { return Ok(()) };
        self.hint = program.hint(finding, options.json || options.markdown);
        if finding.verdict == Verdict::TimeLimit && !finding.run.was_idle {
            let task = &self.group.task;
            self.time_out =
                too_slow::Evidence::gather(options, task, &self.entrant, &finding.case, scratch)?;
        }
        Ok(())
    }

    /// A hint that a reader need not wait for before seeing the rest of the report.
    pub fn slow_hint(&self, program: &Program, options: &Options) -> Option<Hint> {
        let is_open = self.hint.is_none() && !options.json && !options.markdown;
        let finding =
            self.judgement.finding.as_ref().filter(|_| is_open && program.is_c_or_cpp())?;
        program.hint(finding, true)
    }
}

/// Runs the cases. The program is given back for [`Outcome::look_closer`].
pub fn judge<'a>(
    options: &Options,
    scratch: &Scratch,
    group: &'a Group,
    entrant: &Entrant,
    build: Build,
    inputs: &mut Inputs<'_>,
    bar: &ProgressBar,
) -> Result<(Outcome<'a>, Option<Program>)> {
    let task = &group.task;
    let mut outcome = Outcome {
        group,
        entrant: entrant.clone(),
        judgement: Judgement::default(),
        rejection: None,
        notes: Vec::new(),
        hint: None,
        time_out: too_slow::Evidence::default(),
        agreement: None,
        saved: None,
    };
    let mut program = match build {
        Build::Ready(program) => program,
        Build::Rejected(run) => {
            let hint = Hint::for_rejection(&run);
            return Ok((Outcome { hint, rejection: Some(run), ..outcome }, None));
        }
    };
    outcome.entrant.language = program.language().or(entrant.language);
    outcome.judgement = run_program(options, task, &mut program, inputs, bar)?;
    outcome.notes = program.notes().to_vec();
    // What the online judge wants of Java matters only for its problems, and once the program is right.
    if task.number.is_none() || outcome.judgement.finding.is_some() {
        outcome.notes.retain(|note| !matches!(note, Note::NotMain | Note::NeedsNewerJava));
    }
    let Some(finding) = &outcome.judgement.finding else {
        outcome.notes.retain(|&note| note != Note::NarrowLong);
        if let Some(case) = &outcome.judgement.first_case
            && program.needs_input_file(case)?
        {
            outcome.notes.push(Note::ReadsFile);
        }
        outcome.agreement = outcome.judgement.generated.as_ref().map(|generated| {
            let problem = group.problem.as_ref();
            let command = replay::command(options, scratch, problem, entrant, Replayed::FullSize);
            Agreement::new(&outcome.judgement, generated, task.format.free_size, &command)
        });
        return Ok((outcome, None));
    };
    let saved = match inputs {
        Inputs::Named { files, .. } => Ok(files[outcome.judgement.cases - 1].clone()),
        Inputs::Planned { .. } => inputs::save(options, task, &finding.case),
    };
    // The verdict is worth having even in a folder that cannot be written to.
    outcome.saved = saved.inspect_err(|error| terminal::warn(&format!("{error:#}"))).ok();
    Ok((outcome, Some(program)))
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
            (schedule.planned(), schedule.saved(), *saved_files)
        }
    };
    let is_watched = !options.json && !options.markdown && !options.is_of_many();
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
