//! Measures a line before anything is taken from it.

use std::ops::Range;

use super::lines::Line;
use super::wording::EMPTY_CELL;
use super::words::{Word, words};
use super::{Alphabet, Diagnostic};
use crate::text::{first_character, shortened};

/// What the characters of a word stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowStyle {
    CellPerCharacter,
    CellPerWord,
}

/// The words at the start of a line that are made of cells.
#[derive(Default)]
pub(super) struct Survey {
    pub words: usize,
    pub characters: usize,
    pub longest: usize,
    pub signed: bool,
    /// Where the survey began.
    pub start: usize,
    /// Where the last of these words ends.
    pub end: usize,
    /// Where the first word after an empty spreadsheet cell starts.
    pub empty_cell: Option<usize>,
    pub stray: Option<Stray>,
}

/// The first word that is not made of cells.
#[derive(Clone, Copy)]
pub(super) struct Stray {
    pub start: usize,
    /// The offset of its first character that does not belong.
    pub culprit: usize,
}

impl Survey {
    pub fn of(line: &Line, from: usize) -> Self {
        Self::of_part(line, from..line.text().len())
    }

    pub fn of_part(line: &Line, Range { start: from, end }: Range<usize>) -> Self {
        let mut survey = Self { start: from, end: from, ..Self::default() };
        let alphabet = line.alphabet;
        let notation = alphabet.notation();
        for word in words(&line.text()[..end], from) {
            let sign = usize::from(alphabet == Alphabet::Numbers && has_sign(word));
            if let Some(bad) = word.text[sign..].iter().position(|&byte| !notation.has(byte)) {
                survey.stray = Some(Stray { start: word.start, culprit: word.start + sign + bad });
                break;
            }
            if word.follows_empty_cell && survey.words > 0 {
                survey.empty_cell.get_or_insert(word.start);
            }
            survey.words += 1;
            survey.characters += word.text.len();
            survey.longest = survey.longest.max(word.text.len());
            survey.signed |= sign == 1;
            survey.end = word.end();
        }
        survey
    }

    /// Refuses a character that is no cell, and an empty cell.
    pub fn require_clean(&self, line: &Line) -> Result<(), Diagnostic> {
        match (self.stray, self.empty_cell) {
            (Some(stray), _) => Err(bad_cell(line, stray.culprit)),
            (None, Some(offset)) => Err(line.report(offset - 1, EMPTY_CELL)),
            (None, None) => Ok(()),
        }
    }

    /// The style of a line whose words are not packed rows.
    pub fn unpacked_style(&self, alphabet: Alphabet) -> RowStyle {
        if alphabet == Alphabet::Numbers && self.longest > 1 {
            RowStyle::CellPerWord
        } else {
            RowStyle::CellPerCharacter
        }
    }

    /// Where cell number `index` starts, or else where the cells end.
    pub fn offset_of_cell(&self, line: &Line, style: RowStyle, index: usize) -> usize {
        let mut words = words(line.text(), self.start);
        let offset = match style {
            RowStyle::CellPerCharacter => words.flat_map(|word| word.start..word.end()).nth(index),
            RowStyle::CellPerWord => words.nth(index).map(|word| word.start),
        };
        offset.unwrap_or(self.end)
    }

    pub fn cells(&self, style: RowStyle) -> usize {
        match style {
            RowStyle::CellPerCharacter => self.characters,
            RowStyle::CellPerWord => self.words,
        }
    }

    /// Whether every word could be a packed row of `cols` cells.
    pub fn is_packed_rows(&self, cols: usize) -> bool {
        !self.signed && self.longest == cols && self.characters == self.words * cols
    }
}

fn has_sign(word: Word<'_>) -> bool {
    matches!(word.text, [b'-' | b'+', _, ..])
}

fn bad_cell(line: &Line, culprit: usize) -> Diagnostic {
    let rest = &line.text()[culprit..];
    let length = first_character(rest).map_or(1, |(_, length)| length);
    let found = shortened(&rest[..length]);
    let expected = match line.alphabet {
        Alphabet::Symbols(notation) => notation.describe(),
        Alphabet::Numbers => "a digit or a whole number".to_owned(),
    };
    line.report(culprit, format!("found '{found}', expected a cell: {expected}"))
}
