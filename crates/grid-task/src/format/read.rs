//! The validator: reads text into a [`ParsedInput`], or finds the first place where it is illegal.

use std::io::{self, Read};

use bstr::ByteSlice;
use grid_core::{Diagnostic, decode, printable, with_plain_spaces};
use itertools::Itertools;

use super::cursor::{Blanks, Cursor};
use super::distinct::UsedValues;
use super::parsed::{ParsedInput, Table, TestCase};
use super::resolved_grid::ResolvedGrid;
use super::set::describe_amount;
use super::value::{self, Value, Values};
use super::words::{MOST_LETTERS, Spellings};
use super::{Format, Framing, GridRule, ItemKind, LineRule};
use crate::fault::Fault;

impl Format {
    /// Checks `text` against the online judge's format, byte for byte: single spaces, and LF after
    /// every line.
    pub fn validate(&self, text: &[u8]) -> Result<(), Diagnostic> {
        if self.is_free() { Ok(()) } else { self.read(text).map(drop) }
    }

    /// `text` as the online judge would write it. Only blanks, line ends and the encoding are
    /// forgiven, so that a sample can show a mistake in its problem file.
    ///
    /// # Errors
    /// At the first breach of any other kind.
    pub fn normalise(&self, text: &[u8]) -> Result<Vec<u8>, Diagnostic> {
        if self.is_free() {
            return Ok(decode(text)
                .lines()
                .flat_map(|line| [line, b"\n"])
                .flatten()
                .copied()
                .collect());
        }
        Ok(self.write(&self.read_loosely(text)?))
    }

    pub(crate) fn read_loosely(&self, text: &[u8]) -> Result<ParsedInput, Diagnostic> {
        self.read_with(&with_plain_spaces(decode(text)), Blanks::Any)
    }

    /// Reads a stream, but not much further than a legal input could go: an endless one ends.
    pub fn load(&self, input: impl Read) -> io::Result<Vec<u8>> {
        /// The bytes allowed for one value: enough for the longest number in UTF-16.
        const LONGEST_VALUE: u64 = 48;
        /// Room for extra blanks and blank lines.
        const SLACK: u64 = 1 << 20;
        /// The limit for an input of several test cases, whose number may have no bound.
        const MOST: u64 = 256 << 20;
        let one_test_case = self.most_values.saturating_mul(LONGEST_VALUE).saturating_add(SLACK);
        let mut text = Vec::new();
        input
            .take(if self.allows_several_cases() || self.is_free() { MOST } else { one_test_case })
            .read_to_end(&mut text)?;
        Ok(text)
    }

    pub(crate) fn read(&self, text: &[u8]) -> Result<ParsedInput, Diagnostic> {
        self.read_with(text, Blanks::Exact)
    }

    fn read_with(&self, text: &[u8], blanks: Blanks) -> Result<ParsedInput, Diagnostic> {
        let mut reader = Reader::new(self, text, blanks);
        let input = reader.test_cases().map_err(|fault| fault.locate(text))?;
        if !reader.cursor.is_at_end() {
            return Err(reader.cursor.unexpected("the end of the file").locate(text));
        }
        Ok(input)
    }
}

pub struct Reader<'a> {
    format: &'a Format,
    pub cursor: Cursor<'a>,
    known: Vec<Value>,
    long_words: Spellings,
}

impl<'a> Reader<'a> {
    pub fn new(format: &'a Format, text: &'a [u8], blanks: Blanks) -> Self {
        let known = vec![0; format.fields.len()];
        Self { format, cursor: Cursor::new(text, blanks), known, long_words: Spellings::new() }
    }

    /// Reads an input, and stops at whatever follows it.
    pub fn test_cases(&mut self) -> Result<ParsedInput, Fault> {
        let mut test_cases = Vec::new();
        match &self.format.framing {
            Framing::Once => test_cases.push(self.test_case()?),
            Framing::Counted(amount) => {
                let amount = amount.resolve(&[]);
                let count =
                    value::number(self.cursor.word()).and_then(|count| count.try_into().ok());
                let Some(count) = count.filter(|count| amount.contains(count)) else {
                    let expected = format!("the number of cases: {}", describe_amount(&amount));
                    return Err(self.cursor.unexpected(&expected));
                };
                self.cursor.offset += self.cursor.word().len();
                self.cursor.end_line(|| "the number of cases".to_owned())?;
                test_cases = (0..count).map(|_| self.test_case()).try_collect()?;
            }
            Framing::Fixed(count) => {
                test_cases = (0..*count).map(|_| self.test_case()).try_collect()?;
            }
            Framing::Until(last_line) => {
                let shown = printable(last_line.as_bytes());
                while !self.cursor.skip_line(last_line)? {
                    if self.cursor.is_at_end() {
                        return Err(self.cursor.unexpected(&format!("a case or `{shown}`")));
                    }
                    test_cases.push(self.test_case()?);
                }
                if test_cases.is_empty() {
                    return Err(Fault::new(0, format!("expected a case before `{shown}`")));
                }
            }
        }
        Ok(ParsedInput { test_cases })
    }

    pub fn test_case(&mut self) -> Result<TestCase, Fault> {
        let start = self.cursor.offset;
        let mut test_case = TestCase::default();
        for item in &self.format.items {
            let repeats = item.repeat.as_ref().map_or(Some(1), |repeat| repeat.length(&self.known));
            let repeats = repeats.ok_or_else(|| self.cursor.fault("a `repeat` is negative"))?;
            let mut used = UsedValues::default();
            let tables = (0..repeats).map(|_| match &item.kind {
                ItemKind::Line(line) => self.line(line, &mut used),
                ItemKind::Grid(grid) => self.grid(grid),
            });
            test_case.items.push(tables.try_collect()?);
        }
        if self.cursor.offset == start {
            return Err(self.cursor.unexpected("a case with some value in it"));
        }
        Ok(TestCase { long_words: std::mem::take(&mut self.long_words), ..test_case })
    }

    fn line(&mut self, rule: &LineRule, used: &mut UsedValues) -> Result<Table, Fault> {
        let start = self.cursor.offset;
        let fields = &self.format.fields;
        for field in rule.fields.clone() {
            if field > rule.fields.start {
                self.cursor.space(|| format!("`{}`", fields[field].name))?;
            }
            let allowed = fields[field].set.resolve(&self.known);
            let word = self.cursor.word();
            self.known[field] =
                self.take(word, &allowed, || format!("`{}`", fields[field].name))?;
        }
        self.cursor.end_line(|| format!("`{}`", fields[rule.fields.end - 1].name))?;
        if let Err(repeated) = used.add(&rule.distinct, &self.known) {
            let names = repeated[0].iter().map(|&field| &fields[field].name).join(", ");
            return Err(Fault::new(start, format!("an earlier line has the same {names}")));
        }
        Ok(Table::line(self.known[rule.fields.clone()].to_vec()))
    }

    fn grid(&mut self, rule: &GridRule) -> Result<Table, Fault> {
        let start = self.cursor.offset;
        let grid = ResolvedGrid::new(rule, &self.known).map_err(|fault| {
            self.cursor.fault(format!("no grid can follow the values above: {}", fault.message))
        })?;
        let cells = grid.rows.saturating_mul(grid.cols);
        let values = Vec::with_capacity(cells.min(self.cursor.rest().len()));
        let mut table = Table { rows: grid.rows, cols: grid.cols, values };
        if self.cursor.is_pasted() && looks_swapped(rule, &grid, self.cursor.rest()) {
            let ResolvedGrid { rows, cols, .. } = grid;
            return Err(self.cursor.fault(format!(
                "found {cols} rows of {rows} cells, expected {rows} rows of {cols}; \
                 the header looks swapped"
            )));
        }
        let may_be_either = self.cursor.is_pasted() && rule.has_character_cells();
        for row in 0..grid.rows {
            // The first cell decides for the whole row, so `10 5` is never three cells.
            let is_packed = if may_be_either {
                self.cursor.word() != self.cursor.character()
            } else {
                rule.packed
            };
            for col in 0..grid.cols {
                if !is_packed && col > 0 {
                    self.cursor.space(|| format!("cell {} of {}", col + 1, grid.cols))?;
                }
                let text = if is_packed { self.cursor.character() } else { self.cursor.word() };
                let at = (row, col);
                table.values.push(self.take(text, grid.allowed(at), || grid.kind(at).to_owned())?);
            }
            self.cursor.end_line(|| format!("{} cells", grid.cols))?;
        }
        for (rule, count) in grid.count_rules.iter().zip(grid.tally(&table)) {
            if !rule.amount.contains(&count) {
                let values = self.format.words.describe(&rule.values);
                let expected = describe_amount(&rule.amount);
                let message = format!("this grid has {count} of `{values}`, expected {expected}");
                return Err(Fault::new(start, message));
            }
        }
        Ok(table)
    }

    /// Moves past `text`, which is at the cursor, if its value is allowed.
    #[inline]
    fn take(
        &mut self,
        text: &str,
        allowed: &Values,
        name: impl Fn() -> String,
    ) -> Result<Value, Fault> {
        let words = &self.format.words;
        let Some(value) = words.value(text).filter(|&value| allowed.contains(value)) else {
            let expected = format!("{}: {}", name(), words.describe(allowed));
            return Err(self.cursor.unexpected_text(text, &expected));
        };
        if text.len() > MOST_LETTERS && !value::is_number(value) {
            self.long_words.insert(value, text.to_owned());
        }
        self.cursor.offset += text.len();
        Ok(value)
    }
}

/// Whether `text` starts with the grid turned on its side, and the input gave both its sides.
fn looks_swapped(rule: &GridRule, grid: &ResolvedGrid, text: &[u8]) -> bool {
    let is_given = rule.rows.fields().next().is_some() && rule.cols.fields().next().is_some();
    let cells = |line: &[u8]| {
        let line = String::from_utf8_lossy(line);
        match line.split_ascii_whitespace().exactly_one() {
            Ok(word) if rule.has_character_cells() => word.chars().count(),
            _ => line.split_ascii_whitespace().count(),
        }
    };
    let lengths = text.split(|&byte| byte == b'\n').map(cells).filter(|&cells| cells > 0);
    let turned_rows = lengths.take(grid.cols).take_while(|&cells| cells == grid.rows);
    is_given && grid.rows != grid.cols && grid.cols > 0 && turned_rows.count() == grid.cols
}
