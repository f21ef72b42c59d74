//! Measures a line before anything is taken from it.

use super::Alphabet;
use super::words::{Word, words};

/// What the characters of a word stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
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
    pub fn of(text: &[u8], from: usize, alphabet: Alphabet) -> Self {
        let mut survey = Self { end: from, ..Self::default() };
        let notation = alphabet.notation();
        for word in words(text, from) {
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

    pub fn cells(&self, layout: Layout) -> usize {
        match layout {
            Layout::CellPerCharacter => self.characters,
            Layout::CellPerWord => self.words,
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

/// Where cell number `index` starts, among the words from `from` on.
pub(super) fn offset_of_cell(
    text: &[u8],
    from: usize,
    layout: Layout,
    index: usize,
) -> Option<usize> {
    let mut words = words(text, from);
    match layout {
        Layout::CellPerCharacter => words.flat_map(|word| word.start..word.end()).nth(index),
        Layout::CellPerWord => words.nth(index).map(|word| word.start),
    }
}
