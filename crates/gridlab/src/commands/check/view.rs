//! Prints what becomes of the programs, in the order that a reader wants it.

use std::io::Write;
use std::sync::Mutex;

use anyhow::Result;
use itertools::Itertools;
use judge::Verdict;

use super::table::{self, Table};
use super::{Lineup, Options, Outcome, json, markdown, report};
use crate::output::terminal;
use crate::{Status, interrupt};

/// They wait for the end of the table. An outcome can be large, so only its text is kept.
static REPORTS: Mutex<String> = Mutex::new(String::new());

pub struct View<'a> {
    options: &'a Options,
    lineup: &'a Lineup,
    table: Table,
    verdicts: Vec<Verdict>,
    /// Each note, with a program that it is about.
    notes: Vec<(String, String)>,
    /// For each program that could not be judged, its name and the reason.
    errors: Vec<String>,
}

impl<'a> View<'a> {
    pub fn new(options: &'a Options, lineup: &'a Lineup) -> Self {
        interrupt::on_signal(|| {
            drop(REPORTS.lock().map(|text| write!(anstream::stdout(), "{text}")));
        });
        let table = Table::new(lineup, options.takes_problems_from_paths());
        Self { options, lineup, table, verdicts: Vec::new(), notes: Vec::new(), errors: Vec::new() }
    }

    /// The row and the failing input. Looking for hints takes seconds, so these do not wait for it.
    pub fn show_verdict(&mut self, outcome: &Outcome<'_>) -> Result<()> {
        let is_first = self.verdicts.is_empty();
        self.verdicts.push(outcome.verdict());
        if self.options.json {
            return Ok(());
        }
        let (heading, row) = if self.options.markdown {
            (markdown::HEADING.to_owned(), markdown::row(outcome))
        } else {
            (self.table.heading(), self.table.row(outcome))
        };
        terminal::print(&if is_first { format!("{heading}\n{row}") } else { row })?;
        self.add_to_reports(&report::failure(outcome))
    }

    pub fn show_hints(&mut self, outcome: &Outcome<'_>) -> Result<()> {
        if self.options.json {
            return Ok(terminal::print_json(&json::record(outcome))?);
        }
        let name = outcome.entrant.shown_name();
        self.notes.extend(outcome.remarks().into_iter().map(|note| (note, name.clone())));
        if self.options.markdown {
            return self.add_to_reports(&report::hints(outcome));
        }
        self.add_to_reports(&report::output_of_one_input(outcome))?;
        let help = report::help(outcome)?;
        self.add_to_reports(&[report::hints(outcome), help].concat())
    }

    pub fn show_error(&mut self, error: &anyhow::Error) {
        terminal::report(error);
        self.errors.push(format!("{error:#}"));
    }

    pub fn add_to_reports(&self, paragraphs: &[String]) -> Result<()> {
        if paragraphs.is_empty() {
            return Ok(());
        }
        let text = paragraphs.join("\n\n");
        let text = if self.options.markdown { markdown::block(&text) } else { text };
        REPORTS.lock().expect("no thread panics with it").extend(["\n", &text, "\n"]);
        if self.verdicts.len() == self.lineup.entrants().count() {
            Self::print_reports()
        } else {
            Ok(())
        }
    }

    fn print_reports() -> Result<()> {
        let reports = std::mem::take(&mut *REPORTS.lock().expect("no thread panics with it"));
        Ok(reports.strip_suffix('\n').map_or(Ok(()), terminal::print)?)
    }

    pub fn finish(self) -> Result<Status> {
        let counts = self.notes.iter().counts_by(|(note, _)| note);
        let notes = self.notes.iter().unique_by(|(note, _)| note);
        let notes = notes.map(|(note, name)| match counts[note] {
            1 => format!("{name}: note: {note}"),
            count => format!("{name} and {} more: note: {note}", count - 1),
        });
        let mut notes = notes.collect_vec();
        if self.options.markdown {
            let skipped = self.lineup.skipped.iter();
            let skipped = skipped.map(|(path, why)| format!("{}: {why}", terminal::shown(path)));
            let unjudged = self.errors.iter().cloned().chain(skipped);
            notes.extend(unjudged.map(|line| format!("not judged: {line}")));
        }
        if !notes.is_empty() {
            self.add_to_reports(&[notes.join("\n")])?;
        }
        Self::print_reports()?;
        if !self.options.json && (self.options.is_of_many() || self.options.markdown) {
            terminal::print(&format!("\n{}", table::counts(&self.verdicts, self.lineup)))?;
        }
        Ok(if !self.errors.is_empty() {
            Status::Refused
        } else if self.verdicts.iter().all(|&verdict| verdict == Verdict::Accepted) {
            Status::Done
        } else {
            Status::Failed
        })
    }
}
