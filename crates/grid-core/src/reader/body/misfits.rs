//! Says why a line does not fit the header.

use super::Body;
use crate::reader::lines::Line;
use crate::reader::survey::{Layout, Survey, offset_of_cell};
use crate::reader::{Cause, Diagnostic};

impl Body<'_> {
    pub(super) fn wrong_length(
        &mut self,
        line: &Line,
        from: usize,
        survey: &Survey,
        layout: Layout,
    ) -> Diagnostic {
        let (size, header_line) = (self.size, self.header_line);
        let (found, or_more) = (survey.cells(layout), !line.complete);
        let (cause, blamed) = if line.number == header_line {
            (Cause::OneLineGrid { found, or_more, size }, 0)
        } else if self.store.len() == 0 && line.complete && self.looks_swapped(found) {
            (Cause::Swapped { size, header_line }, size.cols())
        } else {
            (Cause::RowLength { found, or_more, size, header_line }, size.cols())
        };
        line.report(offset_of_cell(&line.text, from, layout, blamed).unwrap_or(survey.end), cause)
    }

    /// One short row is a slip; a second of the same length, `ROWS`, points at the header.
    fn looks_swapped(&mut self, first_row: usize) -> bool {
        first_row == self.size.rows()
            && match self.lines.next() {
                Ok(Some(line)) => !line.complete || self.cells_in(&line) == Some(first_row),
                _ => self.size.cols() == 1,
            }
    }

    /// The length of `line` as a row, if it is nothing but cells.
    fn cells_in(&self, line: &Line) -> Option<usize> {
        let survey = Survey::of(&line.text, 0, self.alphabet);
        survey.stray.is_none().then(|| survey.cells(self.layout(&survey)))
    }

    /// Returns the line after the grid, unless it is a row, or like the lines before it.
    pub(super) fn refuse_extra_row(
        &mut self,
        cells_per_line: usize,
    ) -> Result<Option<Line>, Diagnostic> {
        let Some(mut line) = self.lines.next()? else { return Ok(None) };
        self.survey(&mut line, 0)?;
        match self.cells_in(&line) {
            Some(count) if count == self.size.cols() || count == cells_per_line => {
                let cause = Cause::ExtraRow { size: self.size, header_line: self.header_line };
                Err(line.report(0, cause))
            }
            _ => Ok(Some(line)),
        }
    }
}
