//! Reads the rows under a header, and whatever follows them.
//!
//! A line is one row, or the whole grid if it is the only line. It is never padded,
//! cut or joined to another.

mod misfits;

use super::clean::{self, Miss, Spacing};
use super::diagnostic::shortened;
use super::header::Header;
use super::lines::{Line, Lines, MAX_FILLER};
use super::survey::{Layout, Stray, Survey};
use super::words::{character_length, words};
use super::{Alphabet, Cause, Diagnostic, Location, Store};
use crate::Size;

pub(super) fn read(
    lines: Lines<'_>,
    Header { size, line, end }: Header,
    alphabet: Alphabet,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Store, Diagnostic> {
    let (store, header_line) = (Store::new(size), line.number);
    let mut body = Body { lines, store, alphabet, size, header_line, packed_line: None };
    let mut trailing_text = body.take_line(line, end)?;
    let mut cells_per_line = size.cells();
    while body.missing() > 0 {
        body.take_clean_rows()?;
        if body.missing() < size.cells() {
            cells_per_line = size.cols();
        }
        if body.missing() > 0 {
            let line = body.next_row()?;
            trailing_text = body.take_line(line, 0)?;
        }
    }
    if trailing_text.is_none() {
        trailing_text = body.refuse_extra_row(cells_per_line)?.map(|line| (line, 0));
    }
    if let Some((line, start)) = trailing_text {
        warnings.push(line.report(start, Cause::TrailingText { found: line.quote(start) }));
        body.lines.drain(line)?;
    }
    Ok(body.store)
}

struct Body<'a> {
    lines: Lines<'a>,
    store: Store,
    alphabet: Alphabet,
    size: Size,
    header_line: usize,
    /// A line whose one word was read as a row of digits rather than as a number.
    packed_line: Option<usize>,
}

impl Body<'_> {
    fn missing(&self) -> usize {
        self.size.cells() - self.store.len()
    }

    fn next_row(&mut self) -> Result<Line, Diagnostic> {
        let end = Location::new(self.lines.number(), b"", 0);
        let found = self.store.len() / self.size.cols();
        let cause = Cause::MissingRows { found, size: self.size, header_line: self.header_line };
        self.lines.next()?.ok_or_else(|| Diagnostic::new(cause, end))
    }

    /// Takes rows on the fast path for as long as they are clean.
    fn take_clean_rows(&mut self) -> Result<(), Diagnostic> {
        let (cols, notation) = (self.size.cols(), self.alphabet.notation());
        while self.missing() > 0 {
            let Some(text) = self.lines.peek() else { break };
            let room = cols.min(text.len());
            let row = if self.store.is_wide() {
                clean::read_number_row(text, cols, self.store.wide(room)?)
            } else {
                clean::read_row(text, cols, notation, self.store.bytes(room)?).map(
                    |(length, spacing)| {
                        if spacing == Spacing::Packed && cols > 1 {
                            self.packed_line = Some(self.lines.number());
                        }
                        length
                    },
                )
            };
            match row {
                Ok(length) => self.lines.skip_line(length),
                Err(Miss::Unfinished) if self.lines.peek_further()? => {}
                Err(_) => break,
            }
        }
        Ok(())
    }

    /// Takes the cells of `line` from the offset `from` on. If text follows the
    /// grid's last cell, returns the line and where that text starts.
    fn take_line(
        &mut self,
        mut line: Line,
        from: usize,
    ) -> Result<Option<(Line, usize)>, Diagnostic> {
        let survey = self.survey(&mut line, from)?;
        let on_header_line = line.number == self.header_line;
        if on_header_line && survey.words == 0 && survey.stray.is_none() {
            return Ok(None);
        }
        let is_first = self.store.len() == 0;
        let layout = if is_first && self.is_flattened_rows(&line, &survey)? {
            Layout::CellPerCharacter
        } else {
            self.layout(&survey)
        };
        let count = survey.cells(layout);
        let is_row = count == self.size.cols() && !on_header_line;
        let is_grid = is_first
            && count == self.size.cells()
            && (count == survey.words || survey.is_packed_rows(self.size.cols()));
        let fits = is_row || is_grid;

        let is_text = |stray: &Stray| {
            stray.culprit == stray.start && !line.text[stray.start].is_ascii_digit()
        };
        let ends_grid = fits && count == self.missing();
        if let Some(stray) = survey.stray.filter(|stray| !(ends_grid && is_text(stray))) {
            let rest = &line.text[stray.culprit..];
            let found = shortened(&rest[..character_length(rest)]);
            return Err(
                line.report(stray.culprit, Cause::BadCell { found, alphabet: self.alphabet })
            );
        }
        if let Some(offset) = survey.empty_cell {
            return Err(line.report(offset - 1, Cause::EmptyCell));
        }
        if !fits || (!line.complete && survey.stray.is_none()) {
            return Err(self.wrong_length(&line, from, &survey, layout));
        }
        self.decode(&line, from, &survey, layout)?;
        Ok(survey.stray.map(|stray| (line, stray.start)))
    }

    /// Measures `line`, and reads more of a long one only while it could still be right.
    fn survey(&mut self, line: &mut Line, from: usize) -> Result<Survey, Diagnostic> {
        const LONGEST_NUMBER: usize = 64;
        let most_words = if self.store.len() == 0 { self.size.cells() } else { self.size.cols() };
        loop {
            let survey = Survey::of(&line.text, from, self.alphabet);
            // The last bytes of an unfinished line may be half of a wide space, or a bare sign.
            let hopeless = survey.stray.is_some_and(|stray| stray.culprit + 3 < line.text.len())
                || survey.words > most_words
                || survey.longest > self.size.cols().max(LONGEST_NUMBER);
            if line.complete || hopeless {
                return Ok(survey);
            }
            if line.text.len() - survey.end > MAX_FILLER && survey.stray.is_none() {
                return Err(line.report(survey.end, Cause::Endless));
            }
            self.lines.extend(line)?;
        }
    }

    /// Among numbers, only a word that is alone on its line is a packed row.
    fn layout(&self, survey: &Survey) -> Layout {
        let is_packed =
            survey.words == 1 && !survey.signed && self.size.cols() > 1 && !self.store.is_wide();
        if self.alphabet != Alphabet::Numbers || survey.longest == 1 || is_packed {
            Layout::CellPerCharacter
        } else {
            Layout::CellPerWord
        }
    }

    /// Whether the first line is all the rows, packed, with separators between them.
    fn is_flattened_rows(&mut self, line: &Line, survey: &Survey) -> Result<bool, Diagnostic> {
        if survey.words != self.size.rows() || !survey.is_packed_rows(self.size.cols()) {
            return Ok(false);
        }
        let could_be_one_row = self.alphabet == Alphabet::Numbers
            && survey.words == self.size.cols()
            && survey.words > 1
            && survey.stray.is_none()
            && line.complete
            && line.number != self.header_line;
        if !could_be_one_row {
            return Ok(true);
        }
        // Under `3 3`, the line `111 212 111` is a row of heights, unless nothing follows
        // or a line that is mostly words.
        let Some(next) = self.lines.next()? else { return Ok(true) };
        let (numbers, others): (Vec<_>, Vec<_>) =
            words(&next.text, 0).partition(|word| word.text.iter().any(u8::is_ascii_digit));
        let follows_text = others.len() > numbers.len();
        self.lines.put_back(next);
        Ok(follows_text)
    }

    fn decode(
        &mut self,
        line: &Line,
        from: usize,
        survey: &Survey,
        layout: Layout,
    ) -> Result<(), Diagnostic> {
        let words = words(&line.text[..survey.end], from);
        if layout == Layout::CellPerCharacter {
            let (notation, cells) =
                (self.alphabet.notation(), self.store.bytes(survey.characters)?);
            for word in words {
                cells.extend(word.text.iter().map(|&byte| notation.decode(byte)));
            }
            if survey.longest > 1 {
                self.packed_line = Some(line.number);
            }
            return Ok(());
        }
        let cells = self.store.wide(survey.words)?;
        for word in words {
            let found = || shortened(word.text);
            if let (Some(packed_line), 2..) = (self.packed_line, word.text.len()) {
                let cause = Cause::NumberAmongPacked { found: found(), packed_line };
                return Err(line.report(word.start, cause));
            }
            let number = std::str::from_utf8(word.text).ok().and_then(|text| text.parse().ok());
            let too_large = || line.report(word.start, Cause::NumberTooLarge { found: found() });
            cells.push(number.ok_or_else(too_large)?);
        }
        Ok(())
    }
}
