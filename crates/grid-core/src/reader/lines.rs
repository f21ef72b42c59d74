//! Cuts a stream into numbered lines, without trusting it to end.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{ErrorKind, Read};

use super::wording::ENDLESS;
use super::words::words;
use super::{Alphabet, Diagnostic, Location, tidy};
use crate::text::shortened;

/// Small enough to stay in cache between the read and the decoding. Only a clean row
/// that is longer makes it grow.
const BUFFER: usize = 64 * 1024;

/// An input that goes on for this many bytes without a cell is taken to be endless.
pub(super) const MAX_FILLER: usize = 1024 * 1024;

const BINARY: &str = "found a NUL byte (\\0), expected text; \
    this is a binary file, or UTF-16 without its byte-order mark";

/// A line without its line end, or the start of a long one.
pub(super) struct Line {
    pub number: usize,
    pub complete: bool,
    pub alphabet: Alphabet,
    original: Vec<u8>,
    tidied: Option<Vec<u8>>,
}

impl Line {
    /// Its text without decoration. All offsets are into this.
    pub fn text(&self) -> &[u8] {
        self.tidied.as_ref().unwrap_or(&self.original)
    }

    /// A message that shows the line as it was written.
    pub fn report(&self, offset: usize, message: impl Display) -> Diagnostic {
        let offset = match self.tidied {
            Some(_) => tidy::original_offset(&self.original, self.alphabet, offset),
            None => offset,
        };
        Diagnostic::new(message, Location::new(self.number, &self.original, offset))
    }

    pub fn quote(&self, offset: usize) -> String {
        shortened(self.text()[offset..].trim_ascii())
    }
}

pub(super) struct Lines<'a> {
    pub alphabet: Alphabet,
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    /// The number of the line that `peek` starts at.
    pub number: usize,
    /// Lines that were read to look ahead. Only the last can be unfinished.
    ahead: VecDeque<Line>,
}

impl<'a> Lines<'a> {
    pub fn new(input: Box<dyn Read + 'a>, alphabet: Alphabet) -> Self {
        let buffer = vec![0; BUFFER];
        Self {
            alphabet,
            input,
            buffer,
            start: 0,
            end: 0,
            exhausted: false,
            number: 1,
            ahead: VecDeque::new(),
        }
    }

    /// The next line that is not blank. Of a long one, only the start: see `extend`.
    pub fn next(&mut self) -> Result<Option<Line>, Diagnostic> {
        match self.ahead.pop_front() {
            Some(line) => Ok(Some(line)),
            None => self.read_line(),
        }
    }

    /// Whether some line in about the next `MAX_FILLER` bytes passes `test`. None is used up.
    /// The line before them must be complete.
    pub fn any_ahead(&mut self, test: impl Fn(&Line) -> bool) -> Result<bool, Diagnostic> {
        let mut seen = 0;
        for index in 0.. {
            if index == self.ahead.len() {
                let Some(mut line) = self.read_line()? else { break };
                self.finish(&mut line, MAX_FILLER)?;
                self.ahead.push_back(line);
            }
            let line = &self.ahead[index];
            if test(line) {
                return Ok(true);
            }
            seen += line.original.len() + size_of::<Line>();
            if !line.complete || seen > MAX_FILLER {
                break;
            }
        }
        Ok(false)
    }

    /// Reads on to the end of `line`, unless it is longer than about `most` bytes.
    pub fn finish(&mut self, line: &mut Line, most: usize) -> Result<(), Diagnostic> {
        while !line.complete && line.original.len() < most {
            self.extend(line)?;
        }
        Ok(())
    }

    fn read_line(&mut self) -> Result<Option<Line>, Diagnostic> {
        let mut filler = 0;
        while !self.fill(1)?.is_empty() {
            let mut line = Line {
                number: self.number,
                complete: false,
                alphabet: self.alphabet,
                original: Vec::new(),
                tidied: None,
            };
            while !line.complete {
                self.extend(&mut line)?;
                // The end of an unfinished line may be half of a wide space.
                let settled = line.text().len().saturating_sub(if line.complete { 0 } else { 2 });
                if words(line.text(), 0).next().is_some_and(|word| word.start < settled) {
                    return Ok(Some(line));
                }
                if filler + line.original.len() > MAX_FILLER {
                    return Err(line.report(0, ENDLESS));
                }
            }
            filler += line.original.len() + 1;
        }
        Ok(None)
    }

    /// Reads on to the end of `line`, or until it has about doubled.
    pub fn extend(&mut self, line: &mut Line) -> Result<(), Diagnostic> {
        let enough = BUFFER.max(2 * line.original.len());
        while !line.complete && line.original.len() < enough {
            let bytes = self.fill(1)?;
            let stop = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let piece = &bytes[..stop.unwrap_or(bytes.len())];
            line.original.extend_from_slice(piece);
            line.complete = stop.is_some() || bytes.is_empty();
            self.start += piece.len();
        }
        line.tidied = tidy::tidy(&line.original, self.alphabet);
        // Decoration is removed, so no later stage would see that it goes on for ever.
        if line.original.len() > 32 * line.text().len() + MAX_FILLER {
            return Err(line.report(line.text().len(), ENDLESS));
        }
        if line.complete {
            let ending = match self.fill(2)? {
                [0, ..] => return Err(line.report(line.text().len(), BINARY)),
                [b'\r', b'\n', ..] => 2,
                rest => rest.len().min(1),
            };
            self.skip_line(ending);
        }
        Ok(())
    }

    /// Reads the rest of the input, only to see that it is text and that it ends.
    pub fn drain(&mut self, mut line: Line) -> Result<(), Diagnostic> {
        let mut number = line.number;
        let mut seen = 0;
        loop {
            let before = line.original.len();
            if !line.complete {
                self.extend(&mut line)?;
                seen += line.original.len() - before;
            } else if let Some(next) = self.next()? {
                seen += next.original.len() + (next.number - number);
                number = next.number;
                line = next;
            } else {
                return Ok(());
            }
            if seen > MAX_FILLER {
                return Err(line.report(0, ENDLESS));
            }
        }
    }

    /// The raw bytes that have arrived, for the fast path, unless lines were read ahead.
    pub fn peek(&self) -> Option<&[u8]> {
        self.ahead.is_empty().then(|| &self.buffer[self.start..self.end])
    }

    /// Makes `peek` show more, unless the input has ended. The caller looks at it all again,
    /// so it doubles, which keeps that linear, but not beyond the `longest` row.
    pub fn peek_further(&mut self, longest: usize) -> Result<bool, Diagnostic> {
        let seen = self.end - self.start;
        let wanted = (2 * seen).min(longest).max(seen + 1);
        if wanted > self.buffer.len() && !self.exhausted {
            self.buffer.resize(wanted, 0);
        }
        Ok(self.fill(wanted)?.len() > seen)
    }

    /// Passes over the peeked bytes of one line.
    pub fn skip_line(&mut self, length: usize) {
        self.start += length;
        self.number += 1;
    }

    fn fill(&mut self, wanted: usize) -> Result<&[u8], Diagnostic> {
        while self.end - self.start < wanted && !self.exhausted {
            if self.start > 0 {
                self.buffer.copy_within(self.start..self.end, 0);
                self.end -= self.start;
                self.start = 0;
            }
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(&self.buffer[self.start..self.end])
    }
}
