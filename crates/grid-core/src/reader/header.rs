//! Finds `ROWS COLS`, past any title lines.

use super::diagnostic::shortened;
use super::lines::{Line, Lines};
use super::words::{Word, words};
use super::{Alphabet, Cause, Diagnostic, Location};
use crate::Size;

const MAX_TITLE_LINES: usize = 5;

pub(super) struct Header {
    pub size: Size,
    pub line: Line,
    /// The offset after `COLS`, where a grid on the same line would start.
    pub end: usize,
}

pub(super) fn read(
    lines: &mut Lines<'_>,
    alphabet: Alphabet,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Header, Diagnostic> {
    let mut titles: Vec<Line> = Vec::new();
    let line = loop {
        match lines.next()? {
            Some(line) if !is_title(&line, alphabet) => break line,
            Some(line) if line.complete && titles.len() < MAX_TITLE_LINES => titles.push(line),
            last => {
                let empty = || Diagnostic::new(Cause::Empty, Location::new(1, b"", 0));
                return Err(titles.first().or(last.as_ref()).map_or_else(empty, no_header));
            }
        }
    };
    // When no header follows, a "title" such as `3x5` was most likely meant as one.
    let attempt = titles.iter().rfind(|title| {
        words(&title.text, 0).next().is_some_and(|word| word.text[0].is_ascii_digit())
    });
    let (size, end) = parse(&line).map_err(|error| attempt.map_or(error, no_header))?;
    if let Some(title) = titles.first() {
        warnings.push(title.report(0, Cause::Title { found: title.quote(0) }));
    }
    Ok(Header { size, line, end })
}

/// Whether the line is neither a header, nor a broken one, nor a row.
fn is_title(line: &Line, alphabet: Alphabet) -> bool {
    let numeric = |byte: &u8| byte.is_ascii_digit() || b"+-.".contains(byte);
    let all = || words(&line.text, 0);
    let bytes = || all().flat_map(|word| word.text);
    let starts_as_header = all().take(2).filter(|word| word.text[0].is_ascii_digit()).count() == 2;
    let is_broken_header =
        all().nth(1).is_some() && bytes().all(numeric) && bytes().any(u8::is_ascii_digit);
    let is_row = bytes().all(|&byte| byte.is_ascii_digit() || alphabet.notation().has(byte));
    !(starts_as_header || is_broken_header || is_row)
}

fn parse(line: &Line) -> Result<(Size, usize), Diagnostic> {
    let mut all = words(&line.text, 0);
    match (all.next(), all.next()) {
        (Some(rows), Some(cols)) if rows.is_digits() && cols.is_digits() => {
            let (start, end) = (rows.start, cols.end());
            let (rows, cols, second) = (side(line, rows)?, side(line, cols)?, cols.start);
            let blamed = if cols == 0 && rows != 0 { second } else { start };
            let size = Size::new(rows, cols).map_err(|error| match all.next() {
                // More numbers follow, so this is a row rather than a bad header.
                Some(_) if rows == 0 || cols == 0 => no_header(line),
                _ => line.report(blamed, Cause::BadSize { rows, cols, error }),
            })?;
            Ok((size, end))
        }
        (Some(only), None) if only.is_digits() => {
            Err(line.report(only.start, Cause::LoneNumber { found: shortened(only.text) }))
        }
        _ => Err(no_header(line)),
    }
}

fn side(line: &Line, word: Word<'_>) -> Result<usize, Diagnostic> {
    String::from_utf8_lossy(word.text)
        .parse()
        .map_err(|_| line.report(word.start, Cause::SideTooLarge { found: shortened(word.text) }))
}

fn no_header(line: &Line) -> Diagnostic {
    let start = words(&line.text, 0).next().map_or(0, |word| word.start);
    line.report(start, Cause::NoHeader { found: line.quote(start) })
}
