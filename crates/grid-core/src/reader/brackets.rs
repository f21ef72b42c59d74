//! Reads rows in brackets, as JSON, Python and numpy print them. Line ends mean nothing here.

use super::likeness::Likeness;
use super::lines::{Line, Lines, MAX_FILLER};
use super::rows::Rows;
use super::survey::Survey;
use super::trailer::{self, Rest};
use super::wording::{EMPTY_CELL, PACKED_WITHOUT_HEADER, TOO_LARGE_WITHOUT_HEADER};
use super::words::words;
use super::{Diagnostic, Numbers};

/// A whole grid may stand on one line. It is taken to be endless if it, or its last row, is too long.
fn has_room(text: &[u8]) -> bool {
    const LONGEST_LINE: usize = 64 << 20;
    const LONGEST_ROW: usize = 3 << 19;
    let row_start = text.iter().rposition(|&byte| byte == b']').unwrap_or(0);
    text.len() < LONGEST_LINE && text.len() - row_start < LONGEST_ROW
}

/// Where a grid in brackets starts, if one does. `[1113] pool` is a title.
pub(super) fn start(line: &Line) -> Option<usize> {
    let text = line.text();
    let start = text.iter().position(|&byte| byte == b'[')?;
    let likeness = Likeness::of(line, start + 1);
    let is_one_row = text[..start].trim_ascii().is_empty()
        && ends_a_row(text)
        && likeness.words > 1
        && likeness.is_mostly_cells();
    (opens_rows(text, start) || is_one_row).then_some(start)
}

/// Whether the bracket at `start` opens a list of rows, rather than one row.
fn opens_rows(text: &[u8], start: usize) -> bool {
    text[start + 1..].trim_ascii().first().is_none_or(|&byte| byte == b'[')
}

pub(super) fn ends_a_row(text: &[u8]) -> bool {
    matches!(text.trim_ascii(), [.., b']'] | [.., b']', b','])
}

pub(super) fn read(
    lines: &mut Lines<'_>,
    mut line: Line,
    mut from: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Numbers, Diagnostic> {
    let is_nested = opens_rows(line.text(), from);
    let packed_rows = line.report(from, PACKED_WITHOUT_HEADER);
    let mut reader =
        Brackets { rows: Rows::default(), is_nested, is_in_row: false, owes_a_cell: false };
    from += usize::from(is_nested);
    let mut filler = 0;
    let rest = loop {
        while !line.complete && has_room(line.text()) {
            lines.extend(&mut line)?;
        }
        let before = (reader.rows.count(), reader.rows.in_hand());
        if let Some(end) = reader.take_line(&line, from)? {
            // What closes `array([[1]])` or a statement needs no warning.
            let text = (end..line.text().len()).find(|&at| !b" \t);".contains(&line.text()[at]));
            break text.map(|start| Rest { line, start });
        }
        let has_advanced = before != (reader.rows.count(), reader.rows.in_hand());
        filler = if has_advanced { 0 } else { filler + line.text().len() + 1 };
        if !line.complete || filler > MAX_FILLER {
            return Err(line.report(line.text().len(), TOO_LARGE_WITHOUT_HEADER));
        }
        // Without an outer pair, the rows end where no later line starts one. A single row may
        // be a list of packed rows, so it is not believed.
        let starts_a_row = |line: &Line| line.text().trim_ascii().starts_with(b"[");
        if !is_nested
            && !reader.is_in_row
            && reader.rows.count() > 1
            && !lines.any_ahead(starts_a_row)?
        {
            break None;
        }
        let expected = if is_nested || reader.is_in_row { "']'" } else { "a second row" };
        line = lines.next()?.ok_or_else(|| {
            line.report(line.text().len(), format!("the input ends here, expected {expected}"))
        })?;
        from = 0;
    };
    if reader.rows.may_be_packed() {
        return Err(packed_rows);
    }
    let grid = reader.rows.into_grid();
    let stray_row = format!(
        "this looks like one more row, but it is not {} cells written like the others",
        grid.size().cols()
    );
    // A bracket that closes too early leaves rows behind it.
    if let Some(Rest { line, start }) = &rest
        && line.text()[*start..].contains(&b']')
    {
        return Err(line.report(*start, stray_row));
    }
    trailer::read(lines, rest, &grid, &stray_row, warnings)?;
    Ok(grid)
}

struct Brackets {
    rows: Rows,
    /// Whether there is an outer pair round the rows.
    is_nested: bool,
    is_in_row: bool,
    /// Whether a comma now would leave a cell empty.
    owes_a_cell: bool,
}

impl Brackets {
    /// If the outer pair closes on this line, returns the offset after that.
    fn take_line(&mut self, line: &Line, mut from: usize) -> Result<Option<usize>, Diagnostic> {
        let text = line.text();
        loop {
            let end =
                (from..text.len()).find(|&at| b"[]".contains(&text[at])).unwrap_or(text.len());
            self.take_between(line, from, end)?;
            match (text.get(end), self.is_in_row) {
                (None, _) => return Ok(None),
                (Some(b'['), false) => self.owes_a_cell = true,
                (Some(b']'), true) => self.rows.end_row(line, end)?,
                (Some(b']'), false) if self.is_nested && self.rows.count() > 0 => {
                    return Ok(Some(end + 1));
                }
                _ => return Err(misplaced(line, end)),
            }
            self.is_in_row = !self.is_in_row;
            from = end + 1;
        }
    }

    /// Takes text that has no bracket in it: cells inside a row, and only commas outside.
    fn take_between(&mut self, line: &Line, from: usize, end: usize) -> Result<(), Diagnostic> {
        let text = &line.text()[..end];
        if !self.is_in_row {
            return words(text, from)
                .next()
                .map_or(Ok(()), |word| Err(misplaced(line, word.start)));
        }
        let piece = text[from..].trim_ascii();
        if self.owes_a_cell && piece.starts_with(b",") {
            return Err(line.report(from, EMPTY_CELL));
        }
        self.owes_a_cell = piece.last().map_or(self.owes_a_cell, |&last| last == b',');
        self.rows.take(line, &Survey::of_part(line, from..end))
    }
}

fn misplaced(line: &Line, offset: usize) -> Diagnostic {
    line.report(
        offset,
        format!("found '{}', expected rows of cells in brackets", line.quote(offset)),
    )
}
