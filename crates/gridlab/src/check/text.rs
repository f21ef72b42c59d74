//! The report for people: a row for each program, and then each failure in full.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use grid_core::{Story, printable};
use itertools::Itertools;
use judge::{Case, Failure, Run, Verdict};
use unicode_width::UnicodeWidthStr;

use super::{Entrant, Options, Outcome};
use crate::explain::text::whole_story;
use crate::terminal::{self, BAD, BOLD, GOOD, shown, styled};

/// A failing grid with a longer side is left to its file.
const LONGEST_SHOWN: usize = 24;

/// Rows are printed as programs finish, so the widths are settled first.
pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn new(entrants: &[Entrant]) -> Self {
        let widths = entrants.iter().map(|entrant| entrant.shown_name().width());
        Self { name_width: widths.fold("program".len(), usize::max) }
    }

    pub fn row(&self, outcome: &Outcome, with_heading: bool) -> String {
        let line = |name: &str, verdict: &str, [cases, time, memory, limits]: [&str; 4]| {
            let padding = " ".repeat(self.name_width - name.width());
            format!("{name}{padding}  {verdict}  {cases:>5}  {time:>8}  {memory:>7}  {limits}")
        };
        let (Outcome { entrant, report, .. }, verdict) = (outcome, outcome.verdict());
        let row = line(
            &entrant.shown_name(),
            &styled(
                if verdict == Verdict::Accepted { GOOD } else { BAD },
                &format!("{:7}", verdict.code()),
            ),
            [
                &report.cases.to_string(),
                &format!("{} ms", report.time.as_millis()),
                &format!("{} MB", report.memory_kib.div_ceil(1024)),
                &format!(
                    "{} s, {} MB{}",
                    entrant.budget.time.as_secs_f64(),
                    entrant.budget.memory_mb,
                    entrant.allowance
                ),
            ],
        );
        let heading = line("program", "verdict", ["cases", "slowest", "memory", "limits"]);
        if with_heading { format!("{heading}\n{row}") } else { row }
    }
}

pub fn details(options: &Options, outcome: &Outcome, cases: &[Case]) -> Result<String> {
    let title = styled(BOLD, &format!("{}: {}", outcome.entrant.shown_name(), outcome.verdict()));
    let Some(failure) = &outcome.report.failure else {
        return Ok([title]
            .into_iter()
            .chain(outcome.rejection.as_ref().and_then(messages))
            .join("\n\n"));
    };
    let (first, case) = (&cases[outcome.report.cases - 1], &failure.case);
    let size = case.cells.size();
    let shrunk =
        if case.cells == first.cells { String::new() } else { format!(", shrunk to {size}") };
    let mut parts = vec![format!("{title} on {} ({}){shrunk}", first.name, first.cells.size())];

    let is_small = size.rows().max(size.cols()) <= LONGEST_SHOWN;
    if is_small {
        parts.push(indented(String::from_utf8_lossy(&case.input).lines()));
    }
    parts.push(indented([
        format!("expected  {}", case.expected),
        format!("got       {}", got(failure)),
    ]));
    parts.extend(messages(&failure.run));
    parts.extend(advice(failure, is_small).map(str::to_owned));
    parts.extend(failure.mistake.map(|mistake| {
        format!("{} your answers match {}.", styled(BOLD, "Likely cause:"), mistake.diagnosis)
    }));
    if is_small && matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        let problem = options.of.problem;
        let story = Story::new(problem, &*problem.parse(&case.input[..])?.value);
        parts.push(format!("What should happen:\n{}", whole_story(&story, terminal::size().0)));
    }
    if let (Some(path), None) = (&outcome.saved, &options.input) {
        if !is_small {
            let problem = options.of.problem.name;
            parts.push(format!("The grid is too large to show. To see it:\n  gridlab explain {problem} {} --out grid.png", shown(path)));
        }
        parts.push(format!(
            "Saved as {}. To run it again:\n  {}",
            shown(path),
            replay(options, outcome, path)?
        ));
    }
    Ok(parts.join("\n\n"))
}

fn advice(failure: &Failure, is_small: bool) -> Option<&'static str> {
    match failure.verdict {
        _ if failure.varies => Some(
            "The result varies from run to run on this same input. Look for uninitialised\n\
            memory, an index out of bounds, or a dependence on time or chance.",
        ),
        Verdict::WrongAnswer if failure.run.tokens().contains(' ') => {
            Some("Print the answer and nothing else: prompts and debugging go to stderr.")
        }
        Verdict::TimeLimit if is_small => {
            Some("On a grid this small, look for a loop that never ends.")
        }
        _ => None,
    }
}

fn got(failure: &Failure) -> String {
    let tokens = failure.run.tokens();
    match (failure.verdict, &failure.run.crash) {
        (Verdict::RuntimeError, Some(crash)) => format!("a crash ({crash})"),
        (Verdict::WrongAnswer, _) if tokens.is_empty() => "no output".to_owned(),
        (Verdict::WrongAnswer, _) => clipped(&tokens, 60),
        (Verdict::OutputLimit, _) => "over 1 MB of output".to_owned(),
        (Verdict::MemoryLimit, _) => "no answer within the memory limit".to_owned(),
        _ => "no answer within the time limit".to_owned(),
    }
}

/// The end of what a program or compiler wrote to stderr.
fn messages(run: &Run) -> Option<String> {
    let lines = run
        .messages
        .trim_end()
        .lines()
        .tail(20)
        .map(|line| clipped(&line.replace('\t', "    "), 200));
    let text = indented(lines);
    (!text.is_empty()).then(|| format!("Its messages end with:\n{text}"))
}

fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text.as_bytes()[..end]) + "...",
        None => printable(text.as_bytes()),
    }
}

fn indented(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("  {}", line.as_ref())).join("\n")
}

/// A command to paste into a POSIX shell.
fn replay(options: &Options, outcome: &Outcome, input: &Path) -> Result<String> {
    let mut words: Vec<OsString> =
        ["gridlab", "check", options.of.problem.name, "--input"].map(OsString::from).into();
    words.push(input.into());
    if let Some(time) = options.time_limit {
        words.extend(["--time-limit".into(), time.as_secs_f64().to_string().into()]);
    }
    if let Some(memory) = options.memory_limit {
        words.extend(["--memory-limit".into(), memory.to_string().into()]);
    }
    words.extend(outcome.entrant.arguments());
    Ok(printable(&shlex::bytes::try_join(words.iter().map(|word| word.as_encoded_bytes()))?))
}
