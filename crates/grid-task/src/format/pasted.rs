//! Reads an input as a person pasted it: with titles above, an answer below, or commas between.
//!
//! Titles and commas are overwritten with spaces, so that every offset stays true, and the
//! validator reads what is left. A line that looks like values is never skipped as a title, and
//! one that looks like a row is never skipped as an answer. `likeness` says which lines do.

use std::ops::Range;

use grid_core::{Diagnostic, Parsed, Skipped, decode, with_plain_spaces};
use itertools::Itertools;

use super::cursor::Blanks;
use super::likeness::LineKind;
use super::parsed::ParsedInput;
use super::read::Reader;
use super::value::of_character;
use super::{Format, Framing, Item};
use crate::fault::Fault;

impl Format {
    /// The values of a pasted input, with a warning for each text that was skipped.
    pub(crate) fn read_pasted(&self, bytes: &[u8]) -> Result<Parsed<ParsedInput>, Diagnostic> {
        let mut text = with_plain_spaces(decode(bytes));
        // A lone CR ends a line too, and messages count lines by LF.
        for at in 0..text.len() {
            if text[at] == b'\r' && text.get(at + 1) != Some(&b'\n') {
                text[at] = b'\n';
            }
        }
        let mut warnings = Vec::new();
        let input = self.read_between_texts(&text, &mut warnings);
        let value = input.map_err(|fault| fault.locate(&text))?;
        let warnings = warnings.into_iter().map(|warning| warning.locate(&text)).collect();
        Ok(Parsed { value, warnings })
    }

    fn read_between_texts(
        &self,
        text: &[u8],
        warnings: &mut Vec<Fault>,
    ) -> Result<ParsedInput, Fault> {
        let separators = b",;\t".iter().copied().filter(|&mark| !self.uses(mark)).collect_vec();
        let to_space = |&byte: &u8| if separators.contains(&byte) { b' ' } else { byte };
        let mut plain = text.iter().map(to_space).collect_vec();

        let titles = self.titles(&plain);
        if let Some(title) = titles.first() {
            warnings
                .push(Fault::new(title.start, Skipped::Title(&text[title.clone()]).to_string()));
        }
        let start = titles.last().map_or(0, |title| title.end);
        plain[..start].fill(b' ');

        let mut reader = Reader::new(self, &plain, Blanks::Pasted);
        let input = reader.test_cases()?;
        let end = reader.cursor.offset;
        refuse_empty_cells(text, start..end, &separators)?;

        if let Some(below) = lines(&plain, end).next() {
            if reader.test_case().is_ok() {
                return Err(Fault::new(end, "this is one test case too many"));
            }
            self.refuse_extra_rows(&input, &plain, end)?;
            warnings.push(Fault::new(end, Skipped::Trailer(&text[below]).to_string()));
        }
        Ok(input)
    }

    /// Whether `mark` can be part of a legal input.
    fn uses(&self, mark: u8) -> bool {
        let mark = char::from(mark);
        let is_in_last_line = matches!(&self.framing, Framing::Until(line) if line.contains(mark));
        let is_in_item = |item: &Item| {
            let values = self.values_of(item);
            values.contains(of_character(mark)) || self.words.describe(&values).contains(mark)
        };
        is_in_last_line || self.items.iter().any(is_in_item)
    }

    /// The lines of text at the top. Rows that have lost their header are not text.
    fn titles(&self, plain: &[u8]) -> Vec<Range<usize>> {
        let kinds = LineKind::all_of(self);
        let is_values = |line: Range<usize>| {
            // `4x6` is a mistyped header, which the validator should name.
            let is_size = |byte: &u8| byte.is_ascii_digit() || b"xX* ".contains(byte);
            let line = plain[line].trim_ascii();
            kinds.iter().any(|kind| kind.count_values(line).is_some())
                || (line[0].is_ascii_digit() && line.iter().all(is_size))
        };
        let count = lines(plain, 0).take(Skipped::MOST_TITLE_LINES + 1).position(is_values);
        lines(plain, 0).take(count.unwrap_or(0)).collect()
    }

    /// Looks at the lines from `end` on, as far as a heading. After that, anything may follow.
    fn refuse_extra_rows(
        &self,
        input: &ParsedInput,
        plain: &[u8],
        end: usize,
    ) -> Result<(), Fault> {
        let kinds = LineKind::last_of(self, input);
        for (index, line) in lines(plain, end).enumerate() {
            let text = plain[line.clone()].trim_ascii();
            let may_be_damaged = index == 0;
            if kinds.iter().any(|kind| kind.is_row(text, may_be_damaged)) {
                let message = "this is one row too many; if it is the answer, \
                    delete it or put a heading such as `Output` above it";
                return Err(Fault::new(line.start, message));
            }
            // A number is an answer and no heading, even where the rows are letters.
            let is_number = text.iter().all(u8::is_ascii_digit);
            if !is_number && kinds.iter().all(|kind| kind.count_values(text).is_none()) {
                break;
            }
        }
        Ok(())
    }
}

/// Where the lines that are not blank lie, from the offset `start` on.
fn lines(text: &[u8], mut start: usize) -> impl Iterator<Item = Range<usize>> {
    let all = text[start..].split(|&byte| byte == b'\n').map(move |line| {
        let range = start..start + line.len();
        start = range.end + 1;
        range
    });
    all.filter(|line| !text[line.clone()].trim_ascii().is_empty())
}

/// `1,,5` is not two values. Empty spreadsheet cells at either end of a line do no harm.
fn refuse_empty_cells(text: &[u8], input: Range<usize>, separators: &[u8]) -> Result<(), Fault> {
    let is_value = |byte: &u8| !byte.is_ascii_whitespace() && !separators.contains(byte);
    for line in lines(&text[..input.end], input.start) {
        let start = line.clone().find(|&at| is_value(&text[at])).unwrap_or(line.end);
        let end = line.clone().rfind(|&at| is_value(&text[at])).unwrap_or(line.end);
        let marks = (start..end).filter(|&at| text[at] != b' ');
        for (before, at) in marks.tuple_windows() {
            if text[before] == text[at] && separators.contains(&text[at]) {
                let message = "found two separators in a row, expected a value between them";
                return Err(Fault::new(at, message));
            }
        }
    }
    Ok(())
}
