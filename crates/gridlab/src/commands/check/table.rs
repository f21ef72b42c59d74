//! A row for each program, in 100 columns.

use console::measure_text_width;
use itertools::Itertools;
use judge::{Language, Verdict};

use super::{Entrant, Lineup, Outcome, agreement};
use crate::output::terminal::{BAD, GOOD, styled};

const WIDTH: usize = 100;
const HEADING: [&str; 7] = ["problem", "program", "verdict", "cases", "slowest", "CPU", "memory"];

/// Rows are printed as programs finish, so the widths are settled first.
pub struct Table {
    /// Not if the user has named the problem.
    has_problem_column: bool,
    name_width: usize,
}

impl Table {
    pub fn new(lineup: &Lineup, has_problem_column: bool) -> Self {
        let others = Self { has_problem_column, name_width: "program".len() }.line(HEADING).len();
        let names = lineup.entrants().map(|entrant| measure_text_width(&entrant.shown_name()));
        let longest = names.fold("program".len(), usize::max);
        Self { has_problem_column, name_width: longest.min(WIDTH - others + "program".len()) }
    }

    pub fn heading(&self) -> String {
        self.with_first_that_fits(&self.line(HEADING), ["limits".to_owned()])
    }

    pub fn row(&self, outcome: &Outcome<'_>) -> String {
        let verdict = outcome.verdict();
        let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
        let judgement = &outcome.judgement;
        let line = self.line([
            &outcome.group.task.file.number.unwrap_or_default().to_string(),
            &shortened(&outcome.entrant.shown_name(), self.name_width),
            &styled(style, &format!("{:7}", verdict.code())),
            &judgement.cases.to_string(),
            &format!("{} ms", judgement.time.as_millis()),
            &format!("{} ms", judgement.cpu_time.as_millis()),
            &format!("{} MB", judgement.memory_kib.div_ceil(1024)),
        ]);
        self.with_first_that_fits(&line, limits(outcome))
    }

    fn line(&self, [problem, name, verdict, cases, time, cpu, memory]: [&str; 7]) -> String {
        let problem =
            if self.has_problem_column { format!("{problem:>7}  ") } else { String::new() };
        let padding = " ".repeat(self.name_width - measure_text_width(name));
        format!("{problem}{name}{padding}  {verdict}  {cases:>5}  {time:>8}  {cpu:>8}  {memory:>7}")
    }

    /// Long names leave no room for the last column.
    fn with_first_that_fits(
        &self,
        line: &str,
        endings: impl IntoIterator<Item = String>,
    ) -> String {
        let room = WIDTH.saturating_sub(self.line(HEADING).len() + 2);
        let mut endings = endings.into_iter().filter(|_| room >= "12 s, 1040 MB".len());
        endings
            .find(|ending| ending.len() <= room)
            .map_or(line.to_owned(), |ending| format!("{line}  {ending}"))
    }
}

/// Keeps the start of a path, which tells whose it is, and more of its end.
fn shortened(name: &str, width: usize) -> String {
    if measure_text_width(name) <= width {
        return name.to_owned();
    }
    let start = console::truncate_str(name, width / 3 + 3, "...");
    let mut ends = name.char_indices().map(|(at, _)| format!("{start}{}", &name[at..]));
    ends.find(|text| measure_text_width(text) <= width).unwrap_or_default()
}

/// In words that get ever shorter.
fn limits(outcome: &Outcome<'_>) -> [String; 2] {
    let Entrant { language, budget, allowance, .. } = &outcome.entrant;
    let limits = format!("{} s, {} MB", budget.time.as_secs_f64(), budget.memory_mb);
    if let Some(bound) = agreement::bound(outcome) {
        return [format!("{limits}; {bound}"), bound];
    }
    match language {
        _ if outcome.is_trivial_only() => {
            [format!("{limits}; trivial input only"), "trivial only".into()]
        }
        _ if outcome.is_hard_only() => [format!("{limits}; hard input only"), "hard only".into()],
        Some(language) if !allowance.is_empty() => {
            [format!("{limits} ({language}: {allowance})"), limits]
        }
        Some(standard @ (Language::Cpp17 | Language::Cpp20)) => {
            [format!("{limits} ({standard})"), limits]
        }
        _ => [limits.clone(), limits],
    }
}

/// Such as `4 programs: 2 AC, 1 WA, 1 not judged; 3 skipped`.
pub fn counts(verdicts: &[Verdict], lineup: &Lineup) -> String {
    let entrants = lineup.entrants().count();
    let sorted = verdicts.iter().sorted_by_key(|&&verdict| verdict as u8);
    let judged =
        sorted.dedup_with_count().map(|(count, verdict)| format!("{count} {}", verdict.code()));
    let left = entrants - verdicts.len();
    let counts = judged.chain((left > 0).then(|| format!("{left} not judged"))).join(", ");
    let judged = match entrants {
        0 => "Nothing to judge".to_owned(),
        1 => format!("1 program: {counts}"),
        _ => format!("{entrants} programs: {counts}"),
    };
    match lineup.skipped.len() {
        0 => judged,
        skipped => format!("{judged}; {skipped} skipped"),
    }
}
