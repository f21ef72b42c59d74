//! Tells a line of an input, even a damaged one, from a title, a heading or a pasted answer.

use itertools::Itertools;

use super::parsed::ParsedInput;
use super::value::{self, LARGEST_NUMBER, Values};
use super::words::Words;
use super::{Format, Framing, GridRule, Item, ItemKind};

/// What the lines of one item look like.
pub struct LineKind<'a> {
    words: &'a Words,
    allowed: Values,
    /// How many values a line has, if that is known.
    width: Option<usize>,
    may_be_packed: bool,
}

impl<'a> LineKind<'a> {
    /// Every kind of line that an input has.
    pub fn all_of(format: &'a Format) -> Vec<Self> {
        let mut kinds = format.items.iter().map(|item| Self::new(format, item, None)).collect_vec();
        if let Framing::Counted(_) = format.framing {
            let allowed = Values::new([0..=LARGEST_NUMBER]);
            kinds.push(Self { words: &format.words, allowed, width: None, may_be_packed: false });
        }
        kinds
    }

    /// The lines that `input` could go on with: its last, and those that it repeats 0 times.
    pub fn last_of(format: &'a Format, input: &ParsedInput) -> Vec<Self> {
        let Some(test_case) = input.test_cases.last() else { return Vec::new() };
        let mut kinds = Vec::new();
        for (item, tables) in format.items.iter().zip(&test_case.items).rev() {
            let width = match &item.kind {
                ItemKind::Line(line) => Some(line.fields.len()),
                ItemKind::Grid(_) => tables.last().map(|table| table.cols),
            };
            kinds.push(Self::new(format, item, width));
            if tables.iter().any(|table| !table.values.is_empty()) {
                break;
            }
        }
        kinds
    }

    fn new(format: &'a Format, item: &Item, width: Option<usize>) -> Self {
        let may_be_packed = item.grid().is_some_and(GridRule::has_character_cells);
        Self { words: &format.words, allowed: format.values_of(item), width, may_be_packed }
    }

    /// How many values the line has, unless it is text.
    pub fn count_values(&self, line: &[u8]) -> Option<usize> {
        let line = String::from_utf8_lossy(line);
        let words = line.split_ascii_whitespace().collect_vec();
        let first = words.first()?;

        // A packed row may have a remark after it, or a third of it damaged, as `1S1` has.
        let length = first.chars().count();
        let cells = first.chars().filter(|cell| self.allows(cell.encode_utf8(&mut [0; 4])));
        let is_whole_row = words.len() == 1 || (length >= 3 && self.width == Some(length));
        if self.may_be_packed && is_whole_row && 3 * cells.count() >= 2 * length {
            return Some(length);
        }

        // `3 x 5` and `3 5 # rows and columns` are values. `Input 1` is text.
        let has_numbers = value::is_number(self.allowed.nearest(0));
        let is_value =
            |word: &&&str| self.allows(word) || (has_numbers && word.parse::<f64>().is_ok());
        let is_mostly_values = 2 * words.iter().filter(is_value).count() > words.len();
        let starts_with_two = words.iter().take(2).filter(is_value).count() == 2;
        (is_mostly_values || starts_with_two).then_some(words.len())
    }

    /// Whether the line could be one more of this kind. Unless it `may_be_damaged`, it must have
    /// the right length.
    pub fn is_row(&self, line: &[u8], may_be_damaged: bool) -> bool {
        let Some(count) = self.count_values(line) else { return false };
        let width = self.width.unwrap_or(count);
        match str::from_utf8(line).ok().and_then(value::number) {
            // Under a column of 0 and 1, `1` is a row and `7` an answer.
            Some(number) if width == 1 => self.allowed.contains(number),
            _ if count == width => true,
            // Under packed rows of 6, `1011` is a row that was cut short, and `101` an answer.
            Some(_) => may_be_damaged && count >= 4 && 2 * count >= width,
            // Under rows of 6, `1 0 1` is a row that was cut short, and `12 6` an answer.
            None => may_be_damaged && (count >= 3 || count + 1 >= width),
        }
    }

    fn allows(&self, text: &str) -> bool {
        self.words.value(text).is_some_and(|value| self.allowed.contains(value))
    }
}
