//! The record that `--json` prints for a program.

use bstr::ByteSlice;
use grid_core::Size;
use itertools::Itertools;
use judge::Language;
use serde::Serialize;
use serde_json::Value;

use super::agreement::Agreement;
use super::{Outcome, report};
use crate::output::json_answer;

#[derive(Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the JSON")]
pub struct Record<'a> {
    program: String,
    verdict: &'static str,
    cases: usize,
    time_ms: u128,
    cpu_ms: u128,
    memory_kib: u64,
    time_limit_ms: u128,
    memory_limit_mb: u64,
    mistake: Option<&'static str>,
    diagnosis: Option<&'static str>,
    counterexample: Option<Counterexample<'a>>,
    messages: Option<&'a str>,
    language: Option<&'static str>,
    trivial_only: bool,
    fails_every_input: bool,
    idle: bool,
    growth: Option<f64>,
    hint: Option<Hint>,
    notes: Vec<String>,
    advice: Vec<String>,
    hard_only: bool,
    cases_left_out: usize,
    problem: &'a str,
    agreement: Option<&'a Agreement>,
}

#[derive(Serialize)]
struct Hint {
    line: Option<usize>,
    text: String,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    checker: Option<&'a str>,
}

impl<'a> Record<'a> {
    pub fn of(outcome: &'a Outcome<'_>) -> Self {
        let judgement = &outcome.judgement;
        let budget = outcome.entrant.budget;
        let finding = judgement.finding.as_ref();
        let mistake = finding.and_then(|finding| finding.mistake);
        Self {
            program: outcome.entrant.name(),
            verdict: outcome.verdict().code(),
            cases: judgement.cases,
            time_ms: judgement.time.as_millis(),
            cpu_ms: judgement.cpu_time.as_millis(),
            memory_kib: judgement.memory_kib,
            time_limit_ms: budget.time.as_millis(),
            memory_limit_mb: budget.memory_mb,
            mistake: mistake.map(|mistake| mistake.name),
            diagnosis: mistake.map(|mistake| mistake.diagnosis),
            counterexample: finding.map(|finding| Counterexample {
                path: outcome.saved.as_ref().map(|path| path.to_string_lossy().into_owned()),
                expected: json_answer::to_json(&finding.case.answer),
                got: start_of(&finding.run.tokens()),
                case: &finding.case.name,
                rows: finding.case.size.map(Size::rows),
                cols: finding.case.size.map(Size::cols),
                varies: finding.varies,
                checker: finding.run.objection(),
            }),
            messages: outcome
                .failed_run()
                .map(|run| run.messages.as_str())
                .filter(|text| !text.is_empty()),
            language: outcome.entrant.language.map(Language::name),
            trivial_only: outcome.is_trivial_only(),
            fails_every_input: finding.is_some_and(|finding| finding.fails_all.is_some()),
            idle: finding.is_some_and(|finding| finding.run.was_idle),
            growth: finding
                .and_then(|finding| finding.growth.as_ref()?.power)
                .map(|power| (power * 100.0).round() / 100.0),
            hint: match (&outcome.hint, &outcome.rejection) {
                (Some(hint), _) => Some(Hint { line: hint.line, text: on_one_line(&hint.text) }),
                (None, Some(run)) => {
                    Some(Hint { line: None, text: judge::first_error(&run.messages) })
                }
                (None, None) => None,
            },
            notes: outcome.remarks().iter().map(|text| on_one_line(text)).collect(),
            advice: report::advice(outcome).iter().map(|text| on_one_line(text)).collect(),
            hard_only: outcome.is_hard_only(),
            cases_left_out: judgement.cases_left_out,
            problem: &outcome.group.task.name,
            agreement: outcome.agreement.as_ref(),
        }
    }
}

/// A paragraph without the line ends that fit it to a terminal.
fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim).join(" ")
}

fn start_of(output: &[u8]) -> String {
    let end = output.char_indices().nth(200).map_or(output.len(), |(start, ..)| start);
    json_answer::unicode(&output[..end])
}
