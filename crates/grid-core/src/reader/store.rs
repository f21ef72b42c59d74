//! Collects cells, in bytes while they fit. The buffer grows as rows arrive, so a huge header alone
//! allocates nothing.

use super::lines::Line;
use super::survey::{RowStyle, Survey};
use super::words::words;
use super::{Diagnostic, Numbers};
use crate::text::shortened;
use crate::{Grid, Size};

#[derive(Default)]
pub(super) struct Store {
    /// The cells so far are `wide`, followed by these of one character.
    pub bytes: Vec<u8>,
    wide: Vec<i32>,
}

impl Store {
    pub fn len(&self) -> usize {
        self.wide.len() + self.bytes.len()
    }

    pub fn is_wide(&self) -> bool {
        !self.wide.is_empty()
    }

    /// Where to append cells of any size.
    pub fn wide(&mut self) -> &mut Vec<i32> {
        self.wide.extend(self.bytes.drain(..).map(i32::from));
        &mut self.wide
    }

    /// Appends the cells that `survey` found in `line`.
    pub fn push(
        &mut self,
        line: &Line,
        survey: &Survey,
        style: RowStyle,
    ) -> Result<(), Diagnostic> {
        let words = words(&line.text()[..survey.end], survey.start);
        if style == RowStyle::CellPerCharacter {
            let notation = line.alphabet.notation();
            self.bytes.extend(words.flat_map(|word| word.text).map(|&byte| notation.decode(byte)));
            return Ok(());
        }
        let cells = self.wide();
        for word in words {
            let number = str::from_utf8(word.text).ok().and_then(|text| text.parse().ok());
            cells.push(number.ok_or_else(|| line.report(word.start, too_large(word.text)))?);
        }
        Ok(())
    }

    pub fn into_grid(mut self, size: Size) -> Numbers {
        if !self.is_wide() {
            return Numbers::Digits(
                Grid::from_vec(size, self.bytes).expect("every row was counted"),
            );
        }
        self.wide.extend(self.bytes.into_iter().map(i32::from));
        Numbers::Wide(Grid::from_vec(size, self.wide).expect("every row was counted"))
    }
}

fn too_large(number: &[u8]) -> String {
    format!("the number {} is too large, expected {} to {}", shortened(number), i32::MIN, i32::MAX)
}
