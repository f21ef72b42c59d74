//! Collects the rows of a grid in brackets, whose size no header gives.

use super::lines::Line;
use super::store::Store;
use super::survey::{RowStyle, Survey};
use super::wording::{PACKED_WITHOUT_HEADER, TOO_LARGE_WITHOUT_HEADER, counted};
use super::words::words;
use super::{Diagnostic, Numbers};
use crate::Size;

/// The most rows, and the most columns. Nothing else tells a long input from an endless one.
const LONGEST_UNDECLARED_SIDE: usize = 100_000;

/// Rows of separated cells, whose length the first one sets.
#[derive(Default)]
pub(super) struct Rows {
    store: Store,
    size: Option<Size>,
    /// The characters of all the cells, and of the longest.
    characters: usize,
    longest: usize,
}

impl Rows {
    /// Adds cells to the row in hand.
    pub fn take(&mut self, line: &Line, survey: &Survey) -> Result<(), Diagnostic> {
        survey.require_clean(line)?;
        let style = survey.unpacked_style(line.alphabet);
        if style == RowStyle::CellPerCharacter
            && let Some(long) =
                words(&line.text()[..survey.end], survey.start).find(|word| word.text.len() > 1)
        {
            return Err(line.report(long.start, PACKED_WITHOUT_HEADER));
        }
        if self.in_hand() + survey.words > LONGEST_UNDECLARED_SIDE {
            return Err(line.report(survey.start, TOO_LARGE_WITHOUT_HEADER));
        }
        self.characters += survey.characters;
        self.longest = self.longest.max(survey.longest);
        self.store.push(line, survey, style)
    }

    pub fn end_row(&mut self, line: &Line, offset: usize) -> Result<(), Diagnostic> {
        let found = self.in_hand();
        let cols = self.size.map_or(found.max(1), Size::cols);
        if found != cols {
            let found = counted(found, "cell");
            let message = format!("this row has {found}, expected {cols} like the first");
            return Err(line.report(offset, message));
        }
        let size = Size::new(self.count() + 1, cols)
            .ok()
            .filter(|size| size.rows() <= LONGEST_UNDECLARED_SIDE);
        self.size = Some(size.ok_or_else(|| line.report(0, TOO_LARGE_WITHOUT_HEADER))?);
        Ok(())
    }

    /// Whether it is one row or column of equally long words, as in `[["555"],["515"],["555"]]`.
    pub fn may_be_packed(&self) -> bool {
        self.size.is_some_and(|size| {
            size.rows().min(size.cols()) == 1
                && size.cells().min(self.longest) >= 3
                && self.characters == size.cells() * self.longest
        })
    }

    /// How many rows have ended.
    pub fn count(&self) -> usize {
        self.size.map_or(0, Size::rows)
    }

    /// How many cells the unfinished row has.
    pub fn in_hand(&self) -> usize {
        self.store.len() - self.size.map_or(0, Size::cells)
    }

    /// A row must have ended, and none be in hand.
    pub fn into_grid(self) -> Numbers {
        self.store.into_grid(self.size.expect("a row has ended"))
    }
}
