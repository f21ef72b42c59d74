//! The right answer beside what a program gave.

use bstr::ByteSlice;
use grid_task::{on_one_line, words};
use itertools::{EitherOrBoth, Itertools};
use judge::{Finding, MOST_FILES_MB, Verdict, clipped};

use crate::output::quote::{first_lines, indented};

/// How many lines are shown on either side of the first difference.
const CONTEXT: usize = 3;
/// The most characters shown of a line, so that it fits a terminal.
const WIDTH: usize = 60;
/// The most lines shown of an output whose right answer is one line. The rest may be debugging.
const MOST_LINES: usize = 60;

pub fn compare(finding: &Finding) -> String {
    let expected = &finding.case.answer;
    let got = finding.run.output.trim_ascii_end();
    if finding.verdict == Verdict::Presentation {
        return wrong_lines(expected, got);
    }
    let is_long = expected.contains(&b'\n') || expected.len() > WIDTH;
    if finding.verdict == Verdict::WrongAnswer && is_long && !got.is_empty() {
        return first_difference(expected, got, finding.run.objection().is_none());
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

/// A word of an answer, with its line and its place in that line, both from 0.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a [u8],
    line: usize,
    place: usize,
}

fn tokens(answer: &[u8]) -> impl Iterator<Item = Token<'_>> {
    answer.lines().enumerate().flat_map(|(line, text)| {
        words(text).enumerate().map(move |(place, text)| Token { text, line, place })
    })
}

/// Both answers around the first token in which they differ, with that line marked.
/// Where a checker decides, a difference need not be the fault, so it is not spelt out.
fn first_difference(expected: &[u8], got: &[u8], is_the_fault: bool) -> String {
    let mut pairs = tokens(expected).zip_longest(tokens(got));
    let difference = pairs.find(|pair| pair.as_ref().both().is_none_or(|(a, b)| a.text != b.text));
    let (wanted, found) = difference.map_or((None, None), EitherOrBoth::left_and_right);
    let quoted = |token: Option<Token<'_>>| {
        token.map_or("the end".to_owned(), |token| format!("`{}`", clipped(token.text, WIDTH)))
    };
    let place = wanted.or(found).map_or(String::new(), |token| {
        format!(" line {}, word {}", token.line + 1, token.place + 1)
    });
    let both = [excerpt("expected", expected, wanted), excerpt("got", got, found)].join("\n");
    if !is_the_fault {
        return both;
    }
    format!(
        "{both}\n\nThe first difference is at{place}: expected {}, got {}.",
        quoted(wanted),
        quoted(found),
    )
}

/// Both answers around the first word that starts a line in only one of them.
fn wrong_lines(expected: &[u8], got: &[u8]) -> String {
    let mut pairs = tokens(expected).zip(tokens(got));
    let (wanted, found) = pairs.find(|(a, b)| (a.place == 0) != (b.place == 0)).unzip();
    format!(
        "{}\n{}\n\nEvery word is right, but the line breaks differ. The online judge does not accept that.",
        excerpt("expected", expected, wanted),
        excerpt("got", got, found)
    )
}

/// The lines around `token`, or the last ones if the answer has ended.
fn excerpt(title: &str, answer: &[u8], token: Option<Token<'_>>) -> String {
    let count = answer.lines().count();
    let marked = token.map_or(count, |token| token.line);
    let shown = marked.saturating_sub(CONTEXT)..count.min(marked + CONTEXT + 1);
    let mut lines = Vec::new();
    lines.extend((shown.start > 0).then(|| "  ...".to_owned()));
    for (number, line) in answer.lines().enumerate().take(shown.end).skip(shown.start) {
        let mark = if number == marked { '>' } else { ' ' };
        lines.push(format!("{mark} {}", clipped(line.trim_ascii_end(), WIDTH)));
    }
    lines.extend((shown.end < count).then(|| "  ...".to_owned()));
    let titles = [title].into_iter().chain(std::iter::repeat(""));
    indented(titles.zip(lines).map(|(title, line)| format!("{title:8} {line}")))
}
