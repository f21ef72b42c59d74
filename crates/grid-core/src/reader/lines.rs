//! Cuts a stream into numbered lines, without trusting it to end.

use std::io::{ErrorKind, Read};

use super::diagnostic::shortened;
use super::words::words;
use super::{Cause, Diagnostic, Location};

/// Small enough to stay in cache between the read and the decoding. Only a clean row
/// that is longer makes it grow.
const BUFFER: usize = 64 * 1024;

/// An input that goes on for this many bytes without a cell is taken to be endless.
pub(super) const MAX_FILLER: usize = 1024 * 1024;

/// A line without its line end, or the start of a long one.
pub(super) struct Line {
    pub number: usize,
    pub text: Vec<u8>,
    pub complete: bool,
}

impl Line {
    pub fn report(&self, offset: usize, cause: Cause) -> Diagnostic {
        Diagnostic::new(cause, Location::new(self.number, &self.text, offset))
    }

    pub fn quote(&self, offset: usize) -> String {
        shortened(self.text[offset..].trim_ascii())
    }
}

pub(super) struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    /// The number of the line at `start`.
    number: usize,
    put_back: Option<Line>,
}

impl<'a> Lines<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        let buffer = vec![0; BUFFER];
        Self { input, buffer, start: 0, end: 0, exhausted: false, number: 1, put_back: None }
    }

    /// The next line that is not blank. Of a long one, only the start: see `extend`.
    pub fn next(&mut self) -> Result<Option<Line>, Diagnostic> {
        if let Some(line) = self.put_back.take() {
            return Ok(Some(line));
        }
        let mut filler = 0;
        while !self.fill(1)?.is_empty() {
            let mut line = Line { number: self.number, text: Vec::new(), complete: false };
            while !line.complete {
                self.extend(&mut line)?;
                // The end of an unfinished line may be half of a wide space.
                let settled = line.text.len() - if line.complete { 0 } else { 2 };
                if words(&line.text, 0).next().is_some_and(|word| word.start < settled) {
                    return Ok(Some(line));
                }
                if filler + line.text.len() > MAX_FILLER {
                    return Err(line.report(0, Cause::Endless));
                }
            }
            filler += line.text.len() + 1;
        }
        Ok(None)
    }

    /// Reads on to the end of `line`, or until it has about doubled.
    pub fn extend(&mut self, line: &mut Line) -> Result<(), Diagnostic> {
        let enough = BUFFER.max(2 * line.text.len());
        while !line.complete && line.text.len() < enough {
            let bytes = self.fill(1)?;
            let stop = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let piece = &bytes[..stop.unwrap_or(bytes.len())];
            line.text.try_reserve(piece.len()).map_err(|_| Cause::OutOfMemory)?;
            line.text.extend_from_slice(piece);
            line.complete = stop.is_some() || bytes.is_empty();
            self.start += piece.len();
        }
        if line.complete {
            let ending = match self.fill(2)? {
                [0, ..] => return Err(line.report(line.text.len(), Cause::Binary)),
                [b'\r', b'\n', ..] => 2,
                rest => rest.len().min(1),
            };
            self.skip_line(ending);
        }
        Ok(())
    }

    /// Makes `line` the next one again.
    pub fn put_back(&mut self, line: Line) {
        self.put_back = Some(line);
    }

    /// Reads the rest of the input, only to see that it is text and that it ends.
    pub fn drain(&mut self, mut line: Line) -> Result<(), Diagnostic> {
        let (mut number, mut seen) = (line.number, 0);
        loop {
            let before = line.text.len();
            if !line.complete {
                self.extend(&mut line)?;
                seen += line.text.len() - before;
            } else if let Some(next) = self.next()? {
                seen += next.text.len() + (next.number - number);
                (number, line) = (next.number, next);
            } else {
                return Ok(());
            }
            if seen > MAX_FILLER {
                return Err(line.report(0, Cause::Endless));
            }
        }
    }

    /// The raw bytes that have arrived, for the fast path, unless a line was put back.
    pub fn peek(&self) -> Option<&[u8]> {
        self.put_back.is_none().then(|| &self.buffer[self.start..self.end])
    }

    /// Makes `peek` show more, unless the input has ended. The caller looks at it all again,
    /// so it doubles, which keeps that linear.
    pub fn peek_further(&mut self) -> Result<bool, Diagnostic> {
        let seen = self.end - self.start;
        let wanted = (2 * seen).max(1);
        if wanted > self.buffer.len() && !self.exhausted {
            self.buffer
                .try_reserve_exact(wanted - self.buffer.len())
                .map_err(|_| Cause::OutOfMemory)?;
            self.buffer.resize(wanted, 0);
        }
        Ok(self.fill(wanted)?.len() > seen)
    }

    /// Passes over the peeked bytes of one line.
    pub fn skip_line(&mut self, length: usize) {
        self.start += length;
        self.number += 1;
    }

    /// The number of the line that `peek` starts at.
    pub fn number(&self) -> usize {
        self.number
    }

    fn fill(&mut self, wanted: usize) -> Result<&[u8], Diagnostic> {
        while self.end - self.start < wanted && !self.exhausted {
            if self.start > 0 {
                self.buffer.copy_within(self.start..self.end, 0);
                (self.start, self.end) = (0, self.end - self.start);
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
