//! Tells a row, even a damaged one, from a title, a heading or a pasted answer.

use super::Alphabet;
use super::lines::Line;
use super::words::words;

/// What spreadsheets and data frames put in a cell that has no value.
const NO_VALUE: [&str; 7] = ["NA", "N/A", "#N/A", "nan", "null", "None", "inf"];

/// How much some words look like cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness {
    pub words: usize,
    /// The words that are mostly digits or cells, or that stand for a missing value.
    pub cell_like: usize,
    /// The characters that are digits or cells.
    cell_characters: usize,
    /// The length of the first word, if it is all digits or cells.
    packed_start: Option<usize>,
    /// How many spreadsheet columns there are, empty ones included, if one of them holds a cell.
    columns: Option<usize>,
}

impl Likeness {
    /// Of the words of `line` from the offset `from` on.
    pub fn of(line: &Line, from: usize) -> Self {
        let alphabet = line.alphabet;
        let mut likeness = Self::default();
        for word in words(line.text(), from) {
            let cells = cell_characters(word.text, alphabet);
            if likeness.words == 0 && cells == word.text.len() {
                likeness.packed_start = Some(cells);
            }
            likeness.words += 1;
            likeness.cell_like += usize::from(is_cell_like(word.text, cells));
            likeness.cell_characters += cells;
        }
        let columns = || line.text()[from..].split(|byte| b",;\t".contains(byte));
        let holds_a_cell = |column: &[u8]| is_cell_like(column, cell_characters(column, alphabet));
        if columns().map(<[u8]>::trim_ascii).any(holds_a_cell) {
            likeness.columns = Some(columns().count());
        }
        likeness
    }

    pub fn is_mostly_cells(self) -> bool {
        2 * self.cell_like > self.words
    }

    /// Whether it is about `cols` separated cells.
    pub fn is_separated_row(self, cols: usize) -> bool {
        let is_spreadsheet_row = cols > 1 && self.columns == Some(cols);
        let is_half_of_a_row = self.words == cols && 2 * self.cell_like == cols;
        let is_about_as_long = self.words >= 2 && self.words.abs_diff(cols) <= 1;
        is_spreadsheet_row || is_half_of_a_row || (is_about_as_long && self.is_mostly_cells())
    }

    /// Whether it could be a row of `cols` cells, however it is written.
    pub fn is_row(self, cols: usize) -> bool {
        if cols >= 3 && self.packed_start == Some(cols) {
            return true;
        }
        match self.words {
            1 if self.cell_like == 1 => {
                self.cell_characters == 0 || 2 * self.cell_characters >= cols
            }
            1 => self.cell_characters >= cols.max(3) - 1,
            2 => self.is_mostly_cells() && (cols <= 3 || self.cell_characters + 1 >= cols),
            _ => self.is_mostly_cells() && (self.cell_like >= 3 || self.is_separated_row(cols)),
        }
    }
}

/// `cells` is how many of its characters are digits or cells.
fn is_cell_like(word: &[u8], cells: usize) -> bool {
    // As in `Case 1: 24` and `4 (1 ms)`.
    let is_prose = word.ends_with(b":") || word.starts_with(b"(");
    // All but the continuation bytes of UTF-8.
    let characters = word.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
    // A negative number is as much a cell as a positive one.
    let sign = word.iter().position(u8::is_ascii_digit).filter(|&at| word[..at].ends_with(b"-"));
    let characters = characters - usize::from(sign.is_some());
    let has_no_value = NO_VALUE.iter().any(|mark| word.eq_ignore_ascii_case(mark.as_bytes()));
    has_no_value || (cells > 0 && 2 * cells >= characters && !is_prose)
}

fn cell_characters(word: &[u8], alphabet: Alphabet) -> usize {
    word.iter().filter(|&&byte| byte.is_ascii_digit() || alphabet.notation().has(byte)).count()
}
