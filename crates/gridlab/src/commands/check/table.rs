//! A row for each program, and the counts of the verdicts.

use console::measure_text_width;
use itertools::Itertools;
use judge::{Language, Verdict};

use super::{Entrant, Group, Outcome};
use crate::output::terminal::{BAD, GOOD, styled};

/// Rows are printed as programs finish, so the widths are settled first.
pub struct Table {
    /// `None` if the user has named the problem, so that it needs no column.
    problem_width: Option<usize>,
    name_width: usize,
}

impl Table {
    pub fn new(groups: &[Group], has_problem_column: bool) -> Self {
        let problems = groups.iter().map(|group| problem(group).len());
        let entrants = groups.iter().flat_map(|group| &group.entrants);
        let names = entrants.map(|entrant| measure_text_width(&entrant.shown_name()));
        Self {
            problem_width: has_problem_column.then(|| problems.fold("problem".len(), usize::max)),
            name_width: names.fold("program".len(), usize::max),
        }
    }

    pub fn row(&self, outcome: &Outcome<'_>, with_heading: bool) -> String {
        let verdict = outcome.verdict();
        let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
        let judgement = &outcome.judgement;
        let row = self.line([
            &problem(outcome.group),
            &outcome.entrant.shown_name(),
            &styled(style, &format!("{:7}", verdict.code())),
            &judgement.cases.to_string(),
            &format!("{} ms", judgement.time.as_millis()),
            &format!("{} ms", judgement.cpu_time.as_millis()),
            &format!("{} MB", judgement.memory_kib.div_ceil(1024)),
            &limits(outcome),
        ]);
        let heading = self
            .line(["problem", "program", "verdict", "cases", "slowest", "CPU", "memory", "limits"]);
        if with_heading { format!("{heading}\n{row}") } else { row }
    }

    fn line(
        &self,
        [problem, name, verdict, cases, time, cpu, memory, limits]: [&str; 8],
    ) -> String {
        let problem =
            self.problem_width.map_or(String::new(), |width| format!("{problem:width$}  "));
        let padding = " ".repeat(self.name_width - measure_text_width(name));
        format!(
            "{problem}{name}{padding}  {verdict}  {cases:>5}  {time:>8}  {cpu:>8}  {memory:>7}  {limits}"
        )
    }
}

fn problem(group: &Group) -> String {
    format!("{:>5} {}", group.task.number.unwrap_or_default(), group.task.name)
}

fn limits(outcome: &Outcome<'_>) -> String {
    let Entrant { language, budget, allowance, .. } = &outcome.entrant;
    let why = match language {
        Some(language) if !allowance.is_empty() => format!(" ({language}: {allowance})"),
        Some(standard @ (Language::Cpp17 | Language::Cpp20)) => format!(" ({standard})"),
        _ => String::new(),
    };
    let remark = if outcome.is_trivial_only() {
        "; trivial input only: all else passed, and the online judge may never ask"
    } else if outcome.is_hard_only() {
        "; hard input only: the online judge's tests may be easier"
    } else {
        ""
    };
    format!("{} s, {} MB{why}{remark}", budget.time.as_secs_f64(), budget.memory_mb)
}

/// Such as `4 programs: 2 AC, 1 WA, 1 not judged`.
pub fn counts(verdicts: &[Verdict], entrants: usize) -> String {
    let sorted = verdicts.iter().sorted_by_key(|&&verdict| verdict as u8);
    let judged =
        sorted.dedup_with_count().map(|(count, verdict)| format!("{count} {}", verdict.code()));
    let left = entrants - verdicts.len();
    let counts = judged.chain((left > 0).then(|| format!("{left} not judged"))).join(", ");
    format!("{entrants} program{}: {counts}", if entrants == 1 { "" } else { "s" })
}
