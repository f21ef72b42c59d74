//! Collects cells, in bytes while they fit. The buffer grows as rows arrive, so a huge header alone
//! allocates nothing.

use super::lines::Line;
use super::survey::{RowStyle, Survey};
use super::words::words;
use super::{Diagnostic, Numbers};
use crate::text::shortened;
use crate::{Grid, Size};

pub(super) struct Store {
    most_cells: usize,
    /// The cells so far are these, followed by `bytes`.
    wide: Vec<i32>,
    bytes: Vec<u8>,
}

impl Store {
    pub fn new(most_cells: usize) -> Self {
        Self { most_cells, wide: Vec::new(), bytes: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.wide.len() + self.bytes.len()
    }

    pub fn is_wide(&self) -> bool {
        !self.wide.is_empty()
    }

    /// Where to append up to `count` one-character cells.
    pub fn bytes(&mut self, count: usize) -> &mut Vec<u8> {
        make_room(&mut self.bytes, count, self.most_cells);
        &mut self.bytes
    }

    /// Where to append up to `count` cells of any size.
    pub fn wide(&mut self, count: usize) -> &mut Vec<i32> {
        make_room(&mut self.wide, self.bytes.len() + count, self.most_cells);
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
            let cells = self.bytes(survey.characters);
            words
                .for_each(|word| cells.extend(word.text.iter().map(|&byte| notation.decode(byte))));
            return Ok(());
        }
        let cells = self.wide(survey.words);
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

/// Doubles like `Vec::reserve`, but stops at the grid's size.
fn make_room<T>(cells: &mut Vec<T>, count: usize, most: usize) {
    if cells.capacity() - cells.len() < count {
        let doubled = cells.len().min(most.saturating_sub(cells.len()));
        cells.reserve_exact(count.max(doubled));
    }
}
