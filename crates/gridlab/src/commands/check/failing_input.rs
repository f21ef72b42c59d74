//! Shows the input on which a program failed, if it is small enough to read.

use bstr::ByteSlice;
use grid_task::{Case, Task, words};
use itertools::Itertools;
use judge::{Finding, Verdict};

use crate::output::quote::indented;

/// A failing grid with a longer side is left to its file.
const LONGEST_SHOWN: usize = 24;

/// The paragraphs of the report that show the input.
pub fn show(task: &Task, finding: &Finding) -> Vec<String> {
    let case = &finding.case;
    match task.format().fixed_test_cases(&case.input) {
        Some(test_cases) => show_test_cases(&test_cases, finding),
        None if is_small(case) => vec![indented(String::from_utf8_lossy(&case.input).lines())],
        None => Vec::new(),
    }
}

/// Shrinking cannot drop any of a fixed number of test cases, but it makes most of them equal.
/// This shows equal ones once, and stops at the first that fails. The earlier ones matter when a
/// program forgets to reset something.
fn show_test_cases(test_cases: &[String], finding: &Finding) -> Vec<String> {
    /// With more different test cases than this, the one that fails would be hard to find.
    const MOST_EARLIER: usize = 2;
    let failing = first_failing(test_cases.len(), finding);
    let mut shown = Vec::new();
    let mut first = 1;
    for (count, text) in test_cases[..failing.unwrap_or(test_cases.len())].iter().dedup_with_count()
    {
        let title = match count {
            1 => format!("Test case {first}:"),
            _ => format!("Test cases {first} to {}, all alike:", first + count - 1),
        };
        shown.push((title, text));
        first += count;
    }
    // Without a known failure, one more may be the test case that shrinking had to keep.
    if shown.len() > MOST_EARLIER + usize::from(failing.is_none()) {
        shown.clear();
    }
    if let Some(nth) = failing {
        let title =
            format!("Test case {} of {} is the first that fails:", nth + 1, test_cases.len());
        shown.push((title, &test_cases[nth]));
    }
    let paragraph = |(title, text): (String, &String)| {
        if fits(text) {
            format!("{title}\n{}", indented(text.lines()))
        } else {
            format!("{title} too large to show.")
        }
    };
    shown.into_iter().map(paragraph).collect()
}

/// The index of the first test case with a wrong answer. It is known only if each has one line of
/// answer, and the program ran to its end: a crash can lose the last output.
fn first_failing(test_cases: usize, finding: &Finding) -> Option<usize> {
    let expected = &finding.case.answer;
    let is_known = finding.verdict == Verdict::WrongAnswer
        && finding.run.objection().is_none()
        && expected.lines().count() == test_cases;
    let mut got = words(&finding.run.output);
    let is_wrong = |line| words(line).any(|word| got.next() != Some(word));
    expected.lines().position(is_wrong).filter(|_| is_known)
}

pub fn is_small(case: &Case) -> bool {
    case.size.is_none_or(|size| size.rows().max(size.cols()) <= LONGEST_SHOWN)
        && fits(&String::from_utf8_lossy(&case.input))
}

fn fits(text: &str) -> bool {
    text.lines().count() <= 2 * LONGEST_SHOWN && text.lines().all(|line| line.len() <= 100)
}
