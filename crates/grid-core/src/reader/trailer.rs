//! Checks what follows the grid. A pasted heading or answer is skipped with a warning.
//! Anything like a row means that the grid was misjudged, and is refused.

use super::likeness::Likeness;
use super::lines::{Line, Lines};
use super::survey::Stray;
use super::{Diagnostic, Numbers};
use crate::Skipped;

/// What is left of the line on which the grid ends.
pub(super) struct Rest {
    pub line: Line,
    pub start: usize,
}

/// Whether the rest of a line, from a word that is no cell, is text and not damaged cells.
pub(super) fn is_text(line: &Line, stray: Stray) -> bool {
    stray.culprit == stray.start
        && !line.text()[stray.start].is_ascii_digit()
        && !Likeness::of(line, stray.start).is_mostly_cells()
}

pub(super) fn read(
    lines: &mut Lines<'_>,
    rest: Option<Rest>,
    grid: &Numbers,
    extra_row: &str,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(), Diagnostic> {
    /// More lines of numbers than this are not an answer.
    const MOST_BEFORE_HEADING: usize = 5;
    let warn = |line: &Line, start| line.report(start, Skipped::Trailer(&line.text()[start..]));
    let mut warning = rest.as_ref().map(|rest| warn(&rest.line, rest.start));
    let mut last = rest.map(|rest| rest.line);
    let follows_text = last.is_some();
    for nth in 0.. {
        if last.as_ref().is_some_and(|line| !line.complete) {
            break;
        }
        let Some(line) = lines.next()? else { break };
        let likeness = Likeness::of(&line, 0);
        let is_row =
            likeness.is_row(grid.size().cols()) && !may_be_the_answer(&line, grid, follows_text);
        if is_row || (likeness.is_mostly_cells() && (!line.complete || nth == MOST_BEFORE_HEADING))
        {
            return Err(line.report(0, extra_row));
        }
        warning.get_or_insert_with(|| warn(&line, 0));
        last = Some(line);
        // After a heading, anything may follow.
        if !likeness.is_mostly_cells() {
            break;
        }
    }
    warnings.extend(warning);
    last.map_or(Ok(()), |line| lines.drain(line))
}

/// Whether the line is a lone number that is more likely an answer than a packed row.
fn may_be_the_answer(line: &Line, grid: &Numbers, follows_text: bool) -> bool {
    let size = grid.size();
    let digits = line.text().trim_ascii();
    let Some(number) = str::from_utf8(digits).ok().and_then(|text| text.parse::<u64>().ok()) else {
        return false;
    };
    let is_as_long_as_a_row = digits.len() == size.cols();
    match grid {
        Numbers::Wide(_) => follows_text || size.cols() > 1,
        Numbers::Digits(_) if follows_text => size.cols() == 1 || !is_as_long_as_a_row,
        Numbers::Digits(_) => {
            let is_possible = digits.len() < 3 || number <= 9 * size.cells() as u64;
            size.cols() > 1 && !is_as_long_as_a_row && is_possible
        }
    }
}
