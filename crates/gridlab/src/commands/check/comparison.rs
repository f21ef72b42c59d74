//! The right answer beside what a program gave.

use grid_core::Difference;
use grid_task::on_one_line;
use judge::{Finding, MOST_FILES_MB, Verdict, clipped};

use crate::output::quote::{first_lines, indented};

/// The most characters shown of a line, so that it fits a terminal.
const WIDTH: usize = 60;
/// The most lines shown of an output whose right answer is one line. The rest may be debugging.
const MOST_LINES: usize = 60;

pub fn compare(finding: &Finding) -> String {
    let expected = &finding.case.answer;
    let got = finding.run.output.trim_ascii_end();
    let is_long = expected.contains(&b'\n') || expected.len() > WIDTH;
    let is_shown_in_part = finding.verdict == Verdict::Presentation
        || (finding.verdict == Verdict::WrongAnswer && is_long && !got.is_empty());
    if is_shown_in_part && let Some(difference) = Difference::first(expected, got) {
        let clip = |text: &[u8]| clipped(text, WIDTH);
        // Where a checker decides, a difference need not be the fault, so it is not spelt out.
        if finding.run.objection().is_some() {
            return difference.excerpts(clip);
        }
        return format!("{}\n\n{}", difference.excerpts(clip), difference.sentence(clip));
    }
    let expected = if finding.case.is_compared {
        clipped(on_one_line(expected), WIDTH)
    } else {
        "unknown: the solution is too slow for this input".to_owned()
    };
    let got = if finding.verdict == Verdict::WrongAnswer && got.contains(&b'\n') {
        first_lines(got, MOST_LINES).replacen("  ", "", 1).replace('\n', "\n          ")
    } else {
        outcome(finding)
    };
    indented([format!("expected  {expected}"), format!("got       {got}")])
}

fn outcome(finding: &Finding) -> String {
    let tokens = finding.run.tokens();
    match (finding.verdict, &finding.run.crash) {
        (Verdict::RuntimeError, Some(crash)) => {
            let printed =
                if tokens.is_empty() { "no output".to_owned() } else { clipped(&tokens, WIDTH) };
            match finding.run.failure_status() {
                Some(status) => format!("{printed}, and then it ended with status {status}"),
                None if tokens.is_empty() => format!("a crash ({crash})"),
                None => format!("{printed}, and then a crash ({crash})"),
            }
        }
        (Verdict::WrongAnswer, _) if tokens.is_empty() => "no output".to_owned(),
        (Verdict::WrongAnswer, _) => clipped(&tokens, WIDTH),
        (Verdict::OutputLimit, _) if finding.run.has_filled_files => {
            format!("over {MOST_FILES_MB} MB written to files; the answer must go to stdout")
        }
        (Verdict::OutputLimit, _) => "over 1 MB of needless output".to_owned(),
        (Verdict::MemoryLimit, _) => "no answer within the memory limit".to_owned(),
        _ => "no answer within the time limit".to_owned(),
    }
}
