//! Runs the failing input on a build with sanitizers, and puts what they say in plain words.

use std::time::Duration;

use super::{Hint, HintKind};
use crate::run::messages;
use crate::run::program::BuildFolder;
use crate::{Finding, Program, Verdict};

const UNDEFINED: &str = "runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";

pub fn hint(program: &Program, file: &str, finding: &Finding) -> Option<Hint> {
    if !program.is_c_or_cpp() {
        return None;
    }
    let report = program.run_variant(&finding.case.input, add_sanitizers)?.messages;
    let start =
        report.lines().position(|line| line.contains(UNDEFINED) || line.contains(ADDRESS))?;
    let lines: Vec<&str> = report.lines().collect();
    let text = if let Some((_, what)) = lines[start].split_once(UNDEFINED) {
        undefined_behaviour(what)
    } else {
        let (_, what) = lines[start].split_once(ADDRESS)?;
        let kind = what.split(' ').next()?;
        // Sanitizers use more stack. Ignore their stack overflow unless the normal build crashed.
        if kind == "stack-overflow" && finding.verdict != Verdict::RuntimeError {
            return None;
        }
        address_error(kind, &report)
    };
    let line = messages::first_line_in(&lines[start..].join("\n"), file)?;
    // A program can have such a fault and give a wrong answer for another reason.
    let text = if finding.verdict == Verdict::WrongAnswer {
        format!("{text} This fault is there, and may be the cause of the wrong answer.")
    } else {
        text
    };
    Some(Hint::new(HintKind::Fault, text, Some(line)))
}

fn add_sanitizers(folder: &mut BuildFolder) {
    folder.wants_sanitizers = true;
    // The checks take several times the time and the memory.
    folder.budget.time = folder.budget.time.saturating_mul(10).min(Duration::from_secs(20));
    folder.budget.memory_mb = folder.budget.memory_mb.saturating_mul(4).saturating_add(512);
    folder.set_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1");
    folder.set_variable("UBSAN_OPTIONS", "print_stacktrace=1");
}

fn undefined_behaviour(what: &str) -> String {
    let plain = if what.starts_with("index ") {
        "An index is out of bounds"
    } else if what.starts_with("signed integer overflow") {
        "A number overflows its type"
    } else if what.contains("end of a value-returning function") {
        "This function ends without returning a value"
    } else if what.contains("null pointer") {
        "This uses a null pointer, or an element of an empty container"
    } else {
        "This is undefined behaviour"
    };
    format!("{plain} ({}).", what.trim())
}

fn address_error(kind: &str, report: &str) -> String {
    let assertion =
        report.lines().find(|line| line.contains("ssertion") && line.contains("failed"));
    let plain = if let Some(assertion) = assertion {
        failed_assertion(assertion)
    } else if kind.ends_with("buffer-overflow") || kind.ends_with("buffer-underflow") {
        "This reads or writes out of an array's bounds"
    } else if kind.contains("use-after") {
        "This uses memory that has been freed, perhaps through an old reference"
    } else if kind == "stack-overflow" {
        "The stack overflows: the recursion never ends, or goes too deep"
    } else if kind == "SEGV" {
        "This reads or writes memory that is not the program's"
    } else {
        let thrown = messages::exception(report, "").map(|exception| exception.headline);
        return format!("The program stops here ({}).", thrown.as_deref().unwrap_or(kind));
    };
    format!("{plain}.")
}

fn failed_assertion(message: &str) -> &'static str {
    if message.contains("empty()") {
        "This takes an element from an empty container"
    } else if message.contains("operator[]") {
        "An index is out of bounds for its container"
    } else {
        "An assertion fails"
    }
}
