//! The record that `--json` prints for a program.

use grid_core::Size;
use serde::Serialize;
use serde_json::Value;

use super::Outcome;
use crate::answer;

#[derive(Serialize)]
pub struct Record<'a> {
    program: String,
    verdict: &'static str,
    cases: usize,
    time_ms: u128,
    memory_kib: u64,
    time_limit_ms: u128,
    memory_limit_mb: u64,
    mistake: Option<&'static str>,
    diagnosis: Option<&'static str>,
    counterexample: Option<Counterexample<'a>>,
    messages: Option<&'a str>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    path: Option<String>,
    expected: Value,
    got: String,
    case: &'a str,
    rows: Option<usize>,
    cols: Option<usize>,
    varies: bool,
}

impl<'a> Record<'a> {
    pub fn of(outcome: &'a Outcome) -> Self {
        let (report, budget) = (&outcome.report, outcome.entrant.budget);
        let failure = report.finding.as_ref();
        let mistake = failure.and_then(|failure| failure.mistake);
        let run = outcome.rejection.as_ref().or(failure.map(|failure| &failure.run));
        Self {
            program: outcome.entrant.name(),
            verdict: outcome.verdict().code(),
            cases: report.cases,
            time_ms: report.time.as_millis(),
            memory_kib: report.memory_kib,
            time_limit_ms: budget.time.as_millis(),
            memory_limit_mb: budget.memory_mb,
            mistake: mistake.map(|mistake| mistake.name),
            diagnosis: mistake.map(|mistake| mistake.diagnosis),
            counterexample: failure.map(|failure| Counterexample {
                path: outcome.saved.as_ref().map(|path| path.to_string_lossy().into_owned()),
                expected: answer::to_json(&failure.case.answer),
                got: failure.run.tokens().chars().take(200).collect(),
                case: &failure.case.name,
                rows: failure.case.size.map(Size::rows),
                cols: failure.case.size.map(Size::cols),
                varies: failure.varies,
            }),
            messages: run.map(|run| run.messages.as_str()).filter(|text| !text.is_empty()),
        }
    }
}
