//! Passes over title lines, and hands the grid to the reader of its layout.

use super::likeness::Likeness;
use super::lines::{Line, Lines, MAX_FILLER};
use super::survey::Survey;
use super::words::{Word, words};
use super::{Diagnostic, Location, Numbers, body, brackets};
use crate::text::shortened;
use crate::{Size, SizeError, Skipped};

const EXPECTED: &str = "expected the header `ROWS COLS`";

pub(super) fn read(
    lines: &mut Lines<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Numbers, Diagnostic> {
    let mut titles: Vec<Line> = Vec::new();
    let mut line = loop {
        match lines.next()? {
            Some(line) if !is_title(&line) => break line,
            Some(line) if line.complete && titles.len() < Skipped::MOST_TITLE_LINES => {
                titles.push(line);
            }
            last => {
                let message = format!("the input is empty, {EXPECTED}");
                let empty = || Diagnostic::new(message, Location::new(1, b"", 0));
                return Err(titles.first().or(last.as_ref()).map_or_else(empty, no_header));
            }
        }
    };
    warnings.extend(titles.first().map(|title| title.report(0, Skipped::Title(title.text()))));
    if let Some(start) = brackets::start(&line) {
        let before = line.text()[..start].trim_ascii();
        if titles.is_empty() && !before.is_empty() && before != b"array(" {
            warnings.push(line.report(0, Skipped::Title(before)));
        }
        refuse_damaged_rows(&titles)?;
        brackets::read(lines, line, start, warnings)
    } else if is_table(lines, &mut line, &titles)? {
        Err(no_header(&line))
    } else {
        // When no header follows, a "title" such as `3x5` was most likely meant as one.
        let attempt = titles.iter().rfind(|title| {
            words(title.text(), 0).next().is_some_and(|word| word.text[0].is_ascii_digit())
        });
        let (size, end) = parse(&line).map_err(|error| attempt.map_or(error, no_header))?;
        body::read(lines, size, line, end, warnings)
    }
}

/// `1 1 5` is a header with the whole grid after it, unless there are more rows like it.
fn is_table(lines: &mut Lines<'_>, line: &mut Line, titles: &[Line]) -> Result<bool, Diagnostic> {
    if Likeness::of(line, 0).words <= 2 {
        return Ok(false);
    }
    lines.finish(line, MAX_FILLER)?;
    let is_row = |line: &Line| Likeness::of(line, 0).is_separated_row();
    Ok(titles.iter().any(is_row) || (line.complete && lines.any_ahead(is_row)?))
}

/// Above rows in brackets, a title such as `5,5,x` or `g = [5,5],` is the grid's first row.
fn refuse_damaged_rows(titles: &[Line]) -> Result<(), Diagnostic> {
    for title in titles {
        let likeness = Likeness::of(title, 0);
        let is_in_brackets = likeness.cell_like > 1 && brackets::ends_a_row(title.text());
        if likeness.is_separated_row() || is_in_brackets {
            Survey::of(title, 0).require_clean(title)?;
        }
    }
    Ok(())
}

/// Whether the line is neither a header, nor a broken one, nor a row.
fn is_title(line: &Line) -> bool {
    let numeric = |byte: &u8| byte.is_ascii_digit() || b"+-.".contains(byte);
    let all = || words(line.text(), 0);
    let bytes = || all().flat_map(|word| word.text);
    let starts_as_header = all().take(2).filter(|word| word.text[0].is_ascii_digit()).count() == 2;
    let is_broken_header =
        all().nth(1).is_some() && bytes().all(numeric) && bytes().any(u8::is_ascii_digit);
    let is_row = bytes().all(|&byte| byte.is_ascii_digit() || line.alphabet.notation().has(byte));
    !(starts_as_header || is_broken_header || is_row || brackets::start(line).is_some())
}

fn parse(line: &Line) -> Result<(Size, usize), Diagnostic> {
    let mut all = words(line.text(), 0);
    match (all.next(), all.next()) {
        (Some(rows), Some(cols)) if rows.is_digits() && cols.is_digits() => {
            let (start, end) = (rows.start, cols.end());
            let second = cols.start;
            let (rows, cols) = (side(line, rows)?, side(line, cols)?);
            let blamed = if cols == 0 && rows != 0 { second } else { start };
            let size = Size::new(rows, cols).map_err(|error| match all.next() {
                // More numbers follow, so this is a row rather than a bad header.
                Some(_) if rows == 0 || cols == 0 => no_header(line),
                _ => line.report(blamed, format!("the header says {rows} x {cols}, but {error}")),
            })?;
            Ok((size, end))
        }
        (Some(only), None) if only.is_digits() => {
            let message = format!(
                "found the lone number {}, {EXPECTED}; is it a test count, or is the header missing?",
                shortened(only.text)
            );
            Err(line.report(only.start, message))
        }
        _ => Err(no_header(line)),
    }
}

fn side(line: &Line, word: Word<'_>) -> Result<usize, Diagnostic> {
    String::from_utf8_lossy(word.text).parse().map_err(|_| {
        let found = shortened(word.text);
        let message = format!("the number {found} is too large: {}", SizeError::TooManyCells);
        line.report(word.start, message)
    })
}

fn no_header(line: &Line) -> Diagnostic {
    let start = words(line.text(), 0).next().map_or(0, |word| word.start);
    let message = format!(
        "found '{}', {EXPECTED}; a grid with no header needs that line above it, \
         such as `3 5` for 3 rows of 5 cells",
        line.quote(start)
    );
    line.report(start, message)
}
