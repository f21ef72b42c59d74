//! What a program wrote to stderr on a small input, beside the right steps. It is shown from its
//! start, because the first difference comes early. Which step is wrong is left to the reader.

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use itertools::Itertools;

use crate::output::quote::first_lines;
use crate::output::terminal;

/// How runtimes open their report of a crash, which the hint has covered.
const CRASH_REPORTS: [&str; 6] = [
    "Traceback (",
    "Exception in thread",
    "thread '",
    "panic:",
    "terminate called",
    "fatal error:",
];

pub fn titled(messages: &str) -> Option<String> {
    const MOST_LINES: usize = 120;
    let is_own = |line: &&str| !CRASH_REPORTS.iter().any(|opening| line.starts_with(opening));
    let own = messages.lines().take_while(is_own).join("\n");
    (!own.trim().is_empty())
        .then(|| format!("It wrote to stderr:\n{}", first_lines(own, MOST_LINES)))
}

/// `steps` draws the right steps in so many columns, if there are any.
pub fn beside(
    messages: &str,
    steps: impl Fn(usize) -> Result<Option<String>>,
) -> Result<Vec<String>> {
    const GAP: &str = "  |  ";
    let width = terminal::size().0;
    let steps =
        |width| anyhow::Ok(steps(width)?.map(|steps| format!("What should happen:\n{steps}")));
    let widest = |text: &str| text.lines().map(measure_text_width).fold(0, usize::max);
    let Some(prints) = titled(messages) else { return Ok(steps(width)?.into_iter().collect()) };
    let left = widest(&prints);
    let room = width.saturating_sub(left + GAP.len());
    // The legend may be longer than the frames, and wraps harmlessly.
    let fits = |steps: &String| {
        room >= width / 3
            && steps.lines().filter(|line| measure_text_width(line) > room).count() <= 3
    };
    let Some(narrow) = steps(room)?.filter(fits) else {
        return Ok([prints].into_iter().chain(steps(width)?).collect());
    };
    let lines = prints.lines().zip_longest(narrow.lines()).map(|pair| {
        let (own, right) = pair.or("", "");
        format!("{}{GAP}{right}", pad_str(own, left, Alignment::Left, None)).trim_end().to_owned()
    });
    Ok(vec![lines.format("\n").to_string()])
}
