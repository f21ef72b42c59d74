//! Tells a row, even a damaged one, from a title, a heading or a pasted answer.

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
}

impl Likeness {
    /// Of the words of `line` from the offset `from` on.
    pub fn of(line: &Line, from: usize) -> Self {
        let is_cell = |byte: u8| byte.is_ascii_digit() || line.alphabet.notation().has(byte);
        let mut likeness = Self::default();
        for word in words(line.text(), from) {
            let cells = word.text.iter().filter(|&&byte| is_cell(byte)).count();
            if likeness.words == 0 && cells == word.text.len() {
                likeness.packed_start = Some(cells);
            }
            likeness.words += 1;
            likeness.cell_like += usize::from(is_cell_like(word.text, cells));
            likeness.cell_characters += cells;
        }
        likeness
    }

    /// More than half of the words: `5 x 5` is, and `Output 15` is not.
    pub fn is_mostly_cells(self) -> bool {
        2 * self.cell_like > self.words
    }

    /// Whether it is a row of separated cells, of any length.
    pub fn is_separated_row(self) -> bool {
        self.words > 1 && self.is_mostly_cells()
    }

    /// Whether it could be a row of `cols` cells, however it is written.
    /// The examples are for 6 columns.
    pub fn is_row(self, cols: usize) -> bool {
        // A packed row with a remark, `511115 oops`. With fewer columns, `15 ms` would be one.
        if cols >= 3 && self.packed_start == Some(cols) {
            return true;
        }
        match self.words {
            // `NA`, or at least half of a packed row: `511`, but not `15`.
            1 if self.cell_like == 1 => {
                self.cell_characters == 0 || 2 * self.cell_characters >= cols
            }
            // Nearly all of a packed row, within other text: `row_six=51111`, but never `Case1`.
            1 => self.cell_characters >= cols.max(3) - 1,
            // A packed row that a space has split: `511 115`. `12 6` is a row only of up to 4 columns.
            2 => self.is_mostly_cells() && (cols <= 3 || self.cell_characters + 1 >= cols),
            // Three cells make a row, `5 1 1`. `Test 1 2` is a row only of up to 4 columns.
            _ => self.is_mostly_cells() && (self.cell_like >= 3 || self.words.abs_diff(cols) <= 1),
        }
    }
}

/// Whether at least half of a word is digits or cells: `55S5` and `5x` are, and `Case1` is not.
/// `cells` is how many of its characters are.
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
