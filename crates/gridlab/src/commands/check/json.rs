//! The record that `--json` prints for a program.

use grid_core::Size;
use itertools::Itertools;
use judge::{Finding, Language};
use serde_json::{Value, json};

use super::{Outcome, agreement, report};
use crate::output::json_answer;

pub fn record(outcome: &Outcome<'_>) -> Value {
    let judgement = &outcome.judgement;
    let finding = judgement.finding.as_ref();
    let mistake = finding.and_then(|finding| finding.mistake);
    let power = finding.and_then(|finding| finding.growth.as_ref()?.power);
    let messages = outcome.failed_run().map(|run| &run.messages);
    json!({
        "problem": outcome.group.task.name,
        "program": outcome.entrant.name(),
        "language": outcome.entrant.language.map(Language::name),
        "verdict": outcome.verdict().code(),
        "cases": judgement.cases,
        "cases_left_out": judgement.cases_left_out,
        "time_ms": judgement.time.as_millis(),
        "cpu_ms": judgement.cpu_time.as_millis(),
        "memory_kib": judgement.memory_kib,
        "time_limit_ms": outcome.entrant.budget.time.as_millis(),
        "memory_limit_mb": outcome.entrant.budget.memory_mb,
        "trivial_only": outcome.is_trivial_only(),
        "hard_only": outcome.is_hard_only(),
        "fails_every_input": finding.is_some_and(|finding| finding.fails_all.is_some()),
        "idle": finding.is_some_and(|finding| finding.run.was_idle),
        "mistake": mistake.map(|mistake| mistake.name),
        "diagnosis": mistake.map(|mistake| mistake.diagnosis),
        "hint": hint(outcome),
        "growth": power.map(|power| (power * 100.0).round() / 100.0),
        "counterexample": finding.map(|finding| counterexample(outcome, finding)),
        "agreement": agreement::generated(outcome).map(|_| agreement(outcome)),
        "messages": messages.filter(|text| !text.is_empty()),
        "notes": outcome.remarks().iter().map(|text| on_one_line(text)).collect_vec(),
        "advice": report::advice(outcome).iter().map(|text| on_one_line(text)).collect_vec(),
    })
}

fn hint(outcome: &Outcome<'_>) -> Option<Value> {
    Some(match &outcome.hint {
        Some(hint) => json!({ "line": hint.line, "text": on_one_line(&hint.text) }),
        None => json!({ "line": null, "text": judge::first_error(&outcome.rejection()?.messages) }),
    })
}

fn counterexample(outcome: &Outcome<'_>, finding: &Finding) -> Value {
    let mut counterexample = json!({
        "path": outcome.saved.as_ref().map(|path| path.to_string_lossy()),
        "case": finding.case.name,
        "rows": finding.case.size.map(Size::rows),
        "cols": finding.case.size.map(Size::cols),
        "expected": json_answer::to_json(&finding.case.answer),
        "got": json_answer::unicode(&finding.run.tokens()).chars().take(200).collect::<String>(),
        "varies": finding.varies,
    });
    if let Some(reason) = finding.run.objection() {
        counterexample["checker"] = reason.into();
    }
    counterexample
}

fn agreement(outcome: &Outcome<'_>) -> Value {
    json!({
        "inputs": outcome.judgement.cases_agreed,
        "rows": outcome.judgement.largest_agreed.map(Size::rows),
        "cols": outcome.judgement.largest_agreed.map(Size::cols),
        "untried": agreement::untried(outcome),
    })
}

/// A paragraph without the line ends that fit it to a terminal.
fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim).join(" ")
}
