//! Reads the rows under a header.
//!
//! A line is one row, or the header's own line has the whole grid. None is ever padded, cut or
//! joined to another.

use super::clean::{self, Miss, Spacing};
use super::likeness::Likeness;
use super::lines::{Line, Lines, MAX_FILLER};
use super::store::Store;
use super::survey::{RowStyle, Survey};
use super::trailer::{self, Rest};
use super::wording::{ENDLESS, counted};
use super::words::words;
use super::{Diagnostic, Location, Numbers};
use crate::Size;
use crate::text::shortened;

/// The header is on `line`, up to the offset `end`, where a grid on the same line would start.
pub(super) fn read(
    lines: &mut Lines<'_>,
    size: Size,
    line: Line,
    end: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Numbers, Diagnostic> {
    let header_line = line.number;
    let mut body = Body { lines, store: Store::default(), size, header_line, packed_line: None };
    let mut rest = body.take_header_line(line, end)?;
    body.take_clean_rows()?;
    while body.missing() > 0 {
        rest = body.take_line()?;
        body.take_clean_rows()?;
    }
    let extra_row =
        format!("this is one row too many: {} {}", body.header_says(), counted(size.rows(), "row"));
    let grid = body.store.into_grid(size);
    trailer::read(lines, rest, &grid, &extra_row, warnings)?;
    Ok(grid)
}

struct Body<'a, 'input> {
    lines: &'a mut Lines<'input>,
    store: Store,
    size: Size,
    header_line: usize,
    /// A line whose one word was read as a row of digits rather than as a number.
    packed_line: Option<usize>,
}

impl Body<'_, '_> {
    fn missing(&self) -> usize {
        self.size.cells() - self.store.len()
    }

    fn header_says(&self) -> String {
        format!("the header on line {} says", self.header_line)
    }

    /// Takes rows on the fast path for as long as they are clean.
    fn take_clean_rows(&mut self) -> Result<(), Diagnostic> {
        let cols = self.size.cols();
        let notation = self.lines.alphabet.notation();
        while self.missing() > 0
            && let Some(text) = self.lines.peek()
        {
            let (row, longest) = if self.store.is_wide() {
                (clean::read_number_row(text, cols, self.store.wide()), usize::MAX)
            } else {
                let row = clean::read_row(text, cols, notation, &mut self.store.bytes);
                if matches!(row, Ok((_, Spacing::Packed))) && cols > 1 {
                    self.packed_line = Some(self.lines.number);
                }
                (row.map(|(length, _)| length), 2 * cols + 2)
            };
            match row {
                Ok(length) => self.lines.skip_line(length),
                Err(Miss::Unfinished) if self.lines.peek_further(longest)? => {}
                Err(_) => break,
            }
        }
        Ok(())
    }

    /// After the header, its line has nothing or the whole grid.
    fn take_header_line(
        &mut self,
        mut line: Line,
        from: usize,
    ) -> Result<Option<Rest>, Diagnostic> {
        let survey = self.survey(&mut line, from)?;
        if survey.words == 0 && survey.stray.is_none() {
            return Ok(None);
        }
        if let Some(style) = self.whole_grid_style(&survey) {
            return self.take(line, survey, style);
        }
        survey.require_clean(&line)?;
        let style = self.row_style(&survey);
        let message = format!(
            "found {} after the header, expected the end of the line or the whole {} grid",
            cells_on(&line, survey.cells(style)),
            self.size
        );
        Err(line.report(survey.offset_of_cell(&line, style, 0), message))
    }

    fn take_line(&mut self) -> Result<Option<Rest>, Diagnostic> {
        let rows = self.size.rows();
        let cols = self.size.cols();
        let Some(mut line) = self.lines.next()? else {
            let found = counted(self.store.len() / cols, "row");
            let message =
                format!("the input ends after {found}, but {} {rows}", self.header_says());
            return Err(Diagnostic::new(message, Location::new(self.lines.number, b"", 0)));
        };
        let survey = self.survey(&mut line, 0)?;
        let style = self.row_style(&survey);
        if self.is_whole_grid_alone(&line, &survey)? {
            let message = format!(
                "found one line, but {} {rows} rows; add the lost rows or, if this is the whole \
                 grid, put each row on a line of its own",
                self.header_says()
            );
            return Err(line.report(0, message));
        }
        if survey.cells(style) != cols {
            survey.require_clean(&line)?;
            return Err(self.wrong_length(&line, &survey, style));
        }
        self.take(line, survey, style)
    }

    /// Under `3 3`, a lone `100 200 300` may be one row of three, or nine packed cells.
    fn is_whole_grid_alone(&mut self, line: &Line, survey: &Survey) -> Result<bool, Diagnostic> {
        let is_first_of_many = self.store.len() == 0 && self.size.rows() > 1;
        let is_whole_grid = line.complete && self.whole_grid_style(survey).is_some();
        let is_row = |line: &Line| Likeness::of(line, 0).cell_like > 0;
        Ok(is_first_of_many && is_whole_grid && !self.lines.any_ahead(is_row)?)
    }

    /// Measures `line`, and reads more of a long one only while it could still be right.
    fn survey(&mut self, line: &mut Line, from: usize) -> Result<Survey, Diagnostic> {
        const LONGEST_NUMBER: usize = 64;
        let most_words = if from > 0 { self.size.cells() } else { self.size.cols() };
        loop {
            let survey = Survey::of(line, from);
            // The last word of an unfinished line may be half of a wide space or of a quoted cell.
            let is_settled =
                |start: usize| start + LONGEST_NUMBER + self.size.cols() < line.text().len();
            let is_hopeless = survey.stray.is_some_and(|stray| is_settled(stray.start))
                || survey.words > most_words
                || survey.longest > self.size.cols().max(LONGEST_NUMBER);
            if line.complete || is_hopeless {
                return Ok(survey);
            }
            if line.text().len() > survey.end + MAX_FILLER {
                survey.require_clean(line)?;
                return Err(line.report(survey.end, ENDLESS));
            }
            self.lines.extend(line)?;
        }
    }

    /// Among numbers, only a word that is alone on its line is a packed row.
    fn row_style(&self, survey: &Survey) -> RowStyle {
        let is_packed =
            survey.words == 1 && !survey.signed && self.size.cols() > 1 && !self.store.is_wide();
        if is_packed {
            RowStyle::CellPerCharacter
        } else {
            survey.unpacked_style(self.lines.alphabet)
        }
    }

    /// How a line holds all the cells, if it does: as packed rows, or a word each.
    fn whole_grid_style(&self, survey: &Survey) -> Option<RowStyle> {
        if survey.words == self.size.rows() && survey.is_packed_rows(self.size.cols()) {
            return Some(RowStyle::CellPerCharacter);
        }
        let style = survey.unpacked_style(self.lines.alphabet);
        (survey.words == self.size.cells() && survey.cells(style) == survey.words).then_some(style)
    }

    /// Takes the cells of a line that has the right number of them. Text may follow the grid's last.
    fn take(
        &mut self,
        line: Line,
        mut survey: Survey,
        style: RowStyle,
    ) -> Result<Option<Rest>, Diagnostic> {
        let is_last = survey.cells(style) == self.missing();
        let text = survey.stray.take_if(|stray| is_last && trailer::is_text(&line, *stray));
        survey.require_clean(&line)?;
        if !line.complete && text.is_none() {
            return Err(self.wrong_length(&line, &survey, style));
        }
        if style == RowStyle::CellPerCharacter && survey.longest > 1 {
            self.packed_line = Some(line.number);
        }
        if style == RowStyle::CellPerWord
            && let Some(packed_line) = self.packed_line
            && let Some(number) = words(line.text(), survey.start).find(|word| word.text.len() > 1)
        {
            let message = format!(
                "found the number {}, expected one digit, because line {packed_line} has no \
                 separators; is that row too short?",
                shortened(number.text)
            );
            return Err(line.report(number.start, message));
        }
        self.store.push(&line, &survey, style)?;
        Ok(text.map(|stray| Rest { line, start: stray.start }))
    }

    fn wrong_length(&mut self, line: &Line, survey: &Survey, style: RowStyle) -> Diagnostic {
        let rows = self.size.rows();
        let cols = self.size.cols();
        let found = survey.cells(style);
        let mut message =
            format!("this row has {}, but {} {cols}", cells_on(line, found), self.header_says());
        if self.store.len() == 0 && line.complete && found == rows && self.next_has(found) {
            message = format!(
                "{message}; the header looks swapped: rows come first, so try `{cols} {rows}`"
            );
        }
        line.report(survey.offset_of_cell(line, style, cols), message)
    }

    /// One row of the wrong length is a slip; a second of the same length points at the header.
    fn next_has(&mut self, cells: usize) -> bool {
        let Ok(Some(line)) = self.lines.next() else { return self.size.cols() == 1 };
        let survey = Survey::of(&line, 0);
        !line.complete || (survey.stray.is_none() && survey.cells(self.row_style(&survey)) == cells)
    }
}

/// Of a line that has not been read to its end, only the least number of cells is known.
fn cells_on(line: &Line, found: usize) -> String {
    let floor = if line.complete { "" } else { "at least " };
    format!("{floor}{}", counted(found, "cell"))
}
