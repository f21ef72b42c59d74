//! Reads a table with no header: lines that all have as many separated cells as the first.

use super::likeness::Likeness;
use super::lines::{Line, Lines, MAX_FILLER};
use super::store::Store;
use super::survey::{RowStyle, Survey};
use super::words::words;
use super::{Cause, Diagnostic, LONGEST_UNDECLARED_SIDE, Numbers, trailer};
use crate::Size;

pub(super) fn read(
    lines: &mut Lines<'_>,
    first: &Line,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Numbers, Diagnostic> {
    let cols = Likeness::of(first, 0).words;
    let is_row = |line: &Line| {
        let line = Likeness::of(line, 0);
        let is_cut_short = line.words > 1 && line.cell_like == line.words;
        is_cut_short || line.is_separated_row(cols)
    };
    let mut rows = Rows::default();
    rows.take_line(first)?;
    // A line of text ends the table only if no row comes after it.
    while lines.any_ahead(is_row)? {
        let Some(mut line) = lines.next()? else { break };
        lines.finish(&mut line, MAX_FILLER)?;
        rows.take_line(&line)?;
    }
    let grid = rows.into_grid();
    warnings.push(first.report(0, Cause::GuessedSize { size: grid.size() }));
    trailer::read(lines, None, &grid, &Cause::StrayRow { cols }, warnings)?;
    Ok(grid)
}

/// Rows of separated cells, whose length the first one sets.
pub(super) struct Rows {
    store: Store,
    size: Option<Size>,
    /// The characters of all the cells, and of the longest.
    characters: usize,
    longest: usize,
}

impl Default for Rows {
    fn default() -> Self {
        Self { store: Store::new(Size::MAX_CELLS), size: None, characters: 0, longest: 0 }
    }
}

impl Rows {
    fn take_line(&mut self, line: &Line) -> Result<(), Diagnostic> {
        if !line.complete {
            return Err(line.report(0, Cause::TooLargeToGuess));
        }
        let survey = Survey::of(line, 0);
        self.take(line, &survey)?;
        self.end_row(line, survey.end)
    }

    /// Adds cells to the row in hand.
    pub fn take(&mut self, line: &Line, survey: &Survey) -> Result<(), Diagnostic> {
        survey.require_clean(line)?;
        let style = survey.unpacked_style(line.alphabet);
        if style == RowStyle::CellPerCharacter
            && let Some(long) =
                words(&line.text()[..survey.end], survey.start).find(|word| word.text.len() > 1)
        {
            return Err(line.report(long.start, Cause::PackedWithoutHeader));
        }
        if self.in_hand() + survey.words > LONGEST_UNDECLARED_SIDE {
            return Err(line.report(survey.start, Cause::TooLargeToGuess));
        }
        self.characters += survey.characters;
        self.longest = self.longest.max(survey.longest);
        self.store.push(line, survey, style)
    }

    pub fn end_row(&mut self, line: &Line, offset: usize) -> Result<(), Diagnostic> {
        let found = self.in_hand();
        let cols = self.size.map_or(found.max(1), Size::cols);
        if found != cols {
            return Err(line.report(offset, Cause::UnevenRow { found, cols }));
        }
        let size = Size::new(self.count() + 1, cols)
            .ok()
            .filter(|size| size.rows() <= LONGEST_UNDECLARED_SIDE);
        self.size = Some(size.ok_or_else(|| line.report(0, Cause::TooLargeToGuess))?);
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
