//! The report for people: a row for each program, and then each failure in full.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use grid_core::{Story, printable};
use grid_task::{Case, Task};
use itertools::Itertools;
use judge::{Finding, Verdict};
use unicode_width::UnicodeWidthStr;

use super::{Entrant, Options, Outcome};
use crate::explain::text::whole_story;
use crate::quote::{indented, messages};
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

pub fn details(
    options: &Options,
    task: &Task,
    outcome: &Outcome,
    cases: &[Case],
) -> Result<String> {
    let title = styled(BOLD, &format!("{}: {}", outcome.entrant.shown_name(), outcome.verdict()));
    let Some(failure) = &outcome.report.finding else {
        return Ok([title]
            .into_iter()
            .chain(outcome.rejection.as_ref().and_then(messages))
            .join("\n\n"));
    };
    let first = &cases[outcome.report.cases - 1];
    let case = &failure.case;
    let shrunk = if case.input == first.input {
        String::new()
    } else {
        format!(", shrunk to {}", extent(case))
    };
    let mut parts = vec![format!("{title} on {}{shrunk}", label(first))];

    let is_small = is_small(case);
    if is_small {
        parts.push(indented(String::from_utf8_lossy(&case.input).lines()));
    }
    parts.push(super::comparison::compare(failure));
    parts.extend(messages(&failure.run));
    parts.extend(advice(failure, is_small).map(str::to_owned));
    parts.extend(failure.mistake.map(|mistake| {
        format!("{} your answers match {}.", styled(BOLD, "Likely cause:"), mistake.diagnosis)
    }));
    if is_small && matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        let story = match task.descriptor() {
            Some(problem) => {
                let story = Story::new(problem, &*problem.parse(&case.input[..])?.value);
                Some(whole_story(&story, terminal::size().0))
            }
            None => crate::explain::frames::whole_story(task, case),
        };
        parts.extend(story.map(|story| format!("What should happen:\n{story}")));
    }
    if let (Some(path), None) = (&outcome.saved, &options.input) {
        if !is_small && task.descriptor().is_some() {
            let problem = &task.name;
            parts.push(format!("The grid is too large to show. To see it:\n  gridlab explain {problem} {} --out grid.png", shown(path)));
        }
        parts.push(format!(
            "Saved as {}. To run it again:\n  {}",
            shown(path),
            replay(options, task, outcome, path)?
        ));
    }
    Ok(parts.join("\n\n"))
}

fn advice(failure: &Finding, is_small: bool) -> Option<&'static str> {
    match failure.verdict {
        _ if failure.varies => Some(
            "The result varies from run to run on this same input. Look for uninitialised\n\
            memory, an index out of bounds, or a dependence on time or chance.",
        ),
        Verdict::WrongAnswer
            if failure.run.tokens().contains(' ') && !failure.case.answer.contains([' ', '\n']) =>
        {
            Some("Print the answer and nothing else: prompts and debugging go to stderr.")
        }
        Verdict::TimeLimit if is_small => {
            Some("On a grid this small, look for a loop that never ends.")
        }
        _ => None,
    }
}

/// A case's name and size.
pub fn label(case: &Case) -> String {
    format!("{} ({})", printable(case.name.as_bytes()), extent(case))
}

/// The size of a case's grid, or else its number of lines.
pub fn extent(case: &Case) -> String {
    let lines = || case.input.split_inclusive(|&byte| byte == b'\n').count();
    case.size.map_or_else(|| format!("{} lines", lines()), |size| size.to_string())
}

fn is_small(case: &Case) -> bool {
    let text = String::from_utf8_lossy(&case.input);
    case.size.is_none_or(|size| size.rows().max(size.cols()) <= LONGEST_SHOWN)
        && text.lines().count() <= 2 * LONGEST_SHOWN
        && text.lines().all(|line| line.len() <= 100)
}

/// A command to paste into a POSIX shell.
fn replay(options: &Options, task: &Task, outcome: &Outcome, input: &Path) -> Result<String> {
    let mut words: Vec<OsString> =
        vec!["gridlab".into(), "check".into(), options.of.problem.argument(task)];
    words.extend(["--input".into(), input.into()]);
    if let Some(time) = options.time_limit {
        words.extend(["--time-limit".into(), time.as_secs_f64().to_string().into()]);
    }
    if let Some(memory) = options.memory_limit {
        words.extend(["--memory-limit".into(), memory.to_string().into()]);
    }
    words.extend(outcome.entrant.arguments());
    Ok(printable(&shlex::bytes::try_join(words.iter().map(|word| word.as_encoded_bytes()))?))
}
