//! Tells a row, even a damaged one, from a title, a heading or a pasted answer.

use super::Alphabet;
use super::lines::Line;
use super::words::words;

/// What spreadsheets and data frames put in a cell that has no value.
const NO_VALUE: [&str; 7] = ["NA", "N/A", "#N/A", "nan", "null", "None", "inf"];

/// How much some words look like cells.
#[derive(Clone, Copy)]
pub(super) struct Likeness {
    pub words: usize,
    /// The words that are mostly digits or cells, or that stand for a missing value.
    cell_like: usize,
    /// The characters that are digits or cells.
    cell_characters: usize,
}

impl Likeness {
    /// Of the words of `line` from the offset `from` on.
    pub fn of(line: &Line, from: usize) -> Self {
        let mut likeness = Self { words: 0, cell_like: 0, cell_characters: 0 };
        for word in words(line.text(), from) {
            let cells = cell_characters(word.text, line.alphabet);
            // All but the continuation bytes of UTF-8.
            let characters = word.text.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
            let has_no_value =
                NO_VALUE.iter().any(|mark| word.text.eq_ignore_ascii_case(mark.as_bytes()));
            likeness.words += 1;
            likeness.cell_like +=
                usize::from((cells > 0 && 2 * cells >= characters) || has_no_value);
            likeness.cell_characters += cells;
        }
        likeness
    }

    pub fn is_mostly_cells(self) -> bool {
        2 * self.cell_like > self.words
    }

    /// Whether it is about `cols` separated cells.
    pub fn is_separated_row(self, cols: usize) -> bool {
        let is_half_of_a_row = self.words == cols && 2 * self.cell_like == cols;
        self.words >= 2
            && self.words.abs_diff(cols) <= 1
            && (self.is_mostly_cells() || is_half_of_a_row)
    }

    /// Whether it could be a row of `cols` cells, however it is written.
    pub fn is_row(self, cols: usize) -> bool {
        match self.words {
            1 if self.cell_like == 1 => {
                self.cell_characters == 0 || 2 * self.cell_characters >= cols
            }
            1 => self.cell_characters >= cols.max(3) - 1,
            2 => self.is_mostly_cells() && (cols <= 3 || self.cell_characters + 1 >= cols),
            _ => self.is_mostly_cells(),
        }
    }
}

fn cell_characters(word: &[u8], alphabet: Alphabet) -> usize {
    word.iter().filter(|&&byte| byte.is_ascii_digit() || alphabet.notation().has(byte)).count()
}
