//! Reads numbers, words and grids in whatever order a problem has them.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Grid, Position, Size};

/// A cursor in an input. It forgives CRLF, a byte-order mark and extra blanks. Each row of a grid
/// must be one line, so that a wrong size is an error and not a misread.
///
/// Reading costs O(text), and memory follows the text that is there, whatever size is asked for.
///
/// ```
/// let mut input = grid_core::Scanner::new("3 2\r\nS.#\r\n..E\r\n-1 20 go");
/// let cols = input.number()?;
/// let rows = input.number()?;
/// assert_eq!(input.char_grid(rows, cols)?[(1, 2)], 'E');
/// let error = input.number_grid::<i32>(1, 3).unwrap_err();
/// assert_eq!(error.to_string(), "4:7: found \"go\", expected a number (i32)");
/// # Ok::<(), grid_core::ScanError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// Starts at the beginning of `text`.
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self { text, rest: text }
    }

    /// The next run of characters between blanks.
    pub fn word(&mut self) -> Result<&'a str, ScanError> {
        self.skip_blanks();
        let (word, rest) = self.rest.split_at(self.word_length());
        if word.is_empty() {
            return Err(self.unexpected("a value"));
        }
        self.rest = rest;
        Ok(word)
    }

    /// The next word as a number of any type.
    #[inline]
    pub fn number<T: FromStr>(&mut self) -> Result<T, ScanError> {
        self.skip_blanks();
        let (word, rest) = self.rest.split_at(self.word_length());
        let expected = || format!("a number ({})", std::any::type_name::<T>());
        let number = word.parse().map_err(|_| self.unexpected(expected()))?;
        self.rest = rest;
        Ok(number)
    }

    /// The next character that is not blank.
    pub fn character(&mut self) -> Result<char, ScanError> {
        let mut characters = self.rest.trim_start().chars();
        let character = characters.next().ok_or_else(|| self.unexpected("a character"))?;
        self.rest = characters.as_str();
        Ok(character)
    }

    /// The next two numbers as a row and a column of `size`, which the input counts from `first`.
    ///
    /// ```
    /// let mut input = grid_core::Scanner::new("2 3  3 1");
    /// let size = input.size(2, 3)?;
    /// assert_eq!(input.position(size, 1)?, (1, 2));
    /// assert!(input.position(size, 1).is_err());
    /// # Ok::<(), grid_core::ScanError>(())
    /// ```
    pub fn position(&mut self, size: Size, first: usize) -> Result<Position, ScanError> {
        let row = self.number::<usize>()?.wrapping_sub(first);
        let col = self.number::<usize>()?.wrapping_sub(first);
        size.step((row, col), (0, 0)).ok_or_else(|| self.error("this cell is outside the grid"))
    }

    /// Checks the sides of a grid that the input gives as a list of cells. It reads nothing.
    pub fn size(&self, rows: usize, cols: usize) -> Result<Size, ScanError> {
        Size::new(rows, cols).map_err(|error| self.error(error))
    }

    /// A grid of single characters, packed or with blanks between them.
    pub fn char_grid(&mut self, rows: usize, cols: usize) -> Result<Grid<char>, ScanError> {
        self.rows(rows, cols, |input, cells| {
            if input.usual_row(cols, cells) {
                Ok(())
            } else {
                input.row(cols, cells, Self::character)
            }
        })
    }

    /// A grid of numbers with blanks between them.
    pub fn number_grid<T: FromStr>(
        &mut self,
        rows: usize,
        cols: usize,
    ) -> Result<Grid<T>, ScanError> {
        self.rows(rows, cols, |input, cells| {
            input.usual_numbers(cols - 1, cells);
            input.row(cols, cells, Self::number)
        })
    }

    /// A grid whose cells `cell` reads.
    pub fn grid<T>(
        &mut self,
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(&mut Self) -> Result<T, ScanError>,
    ) -> Result<Grid<T>, ScanError> {
        self.rows(rows, cols, |input, cells| input.row(cols, cells, &mut cell))
    }

    fn rows<T>(
        &mut self,
        rows: usize,
        cols: usize,
        mut read_row: impl FnMut(&mut Self, &mut Vec<T>) -> Result<(), ScanError>,
    ) -> Result<Grid<T>, ScanError> {
        let size = self.size(rows, cols)?;
        let mut cells = Vec::with_capacity(size.cells().min(self.rest.len()));
        for _ in 0..rows {
            self.skip_blanks();
            read_row(self, &mut cells)?;
            if !self.is_at_line_end() {
                return Err(self.unexpected(format_args!("the end of a row of {cols}")));
            }
        }
        Grid::from_vec(size, cells).map_err(|error| self.error(error))
    }

    /// Reads what is left of the row that `cells` has got to.
    fn row<T>(
        &mut self,
        cols: usize,
        cells: &mut Vec<T>,
        mut cell: impl FnMut(&mut Self) -> Result<T, ScanError>,
    ) -> Result<(), ScanError> {
        for col in cells.len() % cols + 1..=cols {
            if self.is_at_line_end() {
                return Err(self.unexpected(format_args!("cell {col} of {cols}")));
            }
            cells.push(cell(self)?);
        }
        Ok(())
    }

    /// Reads a whole row at once, if it is ASCII and either packed or one space apart.
    fn usual_row(&mut self, cols: usize, cells: &mut Vec<char>) -> bool {
        let is_spaced = cols > 1 && self.rest.as_bytes().get(1) == Some(&b' ');
        let length = if is_spaced { 2 * cols - 1 } else { cols };
        let Some(row) = self.rest.as_bytes().get(..length) else { return false };
        // Unlike `all`, `fold` never stops early, so the compiler can test many bytes at once.
        let is_usual = row.iter().enumerate().fold(true, |so_far, (index, byte)| {
            so_far
                & if is_spaced && index % 2 == 1 { *byte == b' ' } else { byte.is_ascii_graphic() }
        });
        if !is_usual {
            return false;
        }
        if is_spaced {
            cells.extend((0..cols).map(|col| char::from(row[2 * col])));
        } else {
            cells.extend(row.iter().copied().map(char::from));
        }
        self.rest = &self.rest[length..];
        true
    }

    /// Reads up to `most` numbers, for as long as each is ASCII and has one space after it.
    fn usual_numbers<T: FromStr>(&mut self, most: usize, cells: &mut Vec<T>) {
        let mut rest = self.rest;
        for _ in 0..most {
            let length = match rest.as_bytes() {
                // One digit is the commonest case, and a known length makes `parse` quick.
                [b'0'..=b'9', b' ', ..] => 1,
                bytes => bytes.iter().take_while(|byte| byte.is_ascii_graphic()).count(),
            };
            if length == 0 || rest.as_bytes().get(length) != Some(&b' ') {
                break;
            }
            let Ok(number) = rest[..length].parse() else { break };
            cells.push(number);
            rest = &rest[length + 1..];
        }
        self.rest = rest;
    }

    /// Takes all that is left, for a parser of your own.
    pub fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.rest)
    }

    /// Succeeds if nothing but blanks is left.
    pub fn end(&mut self) -> Result<(), ScanError> {
        self.rest = self.rest.trim_start();
        if self.rest.is_empty() { Ok(()) } else { Err(self.unexpected("the end of the input")) }
    }

    /// Refuses an input that breaks a promise of the statement, such as "a path exists".
    /// Tests and `gridlab check` skip such inputs.
    pub fn promise(&self, is_kept: bool, promise: &str) -> Result<(), ScanError> {
        self.promised(is_kept.then_some(()), promise)
    }

    /// Like [`Scanner::promise`], for a value that the statement promises to be there.
    ///
    /// ```
    /// let input = grid_core::Scanner::new("");
    /// assert_eq!(input.promised(Some(7), "there is a way"), Ok(7));
    /// assert!(input.promised(None::<u32>, "there is a way").unwrap_err().is_broken_promise);
    /// ```
    pub fn promised<T>(&self, value: Option<T>, promise: &str) -> Result<T, ScanError> {
        let broken = || self.error(format_args!("the input breaks the guarantee that {promise}"));
        value.ok_or_else(|| ScanError { is_broken_promise: true, ..broken() })
    }

    /// An error at the place that has been reached.
    pub fn error(&self, message: impl Display) -> ScanError {
        let read = &self.text[..self.text.len() - self.rest.len()];
        ScanError {
            line: read.split('\n').count(),
            column: 1 + read.chars().rev().take_while(|&character| character != '\n').count(),
            message: message.to_string(),
            is_broken_promise: false,
        }
    }

    #[cold]
    fn unexpected(&self, expected: impl Display) -> ScanError {
        let word: String = self.rest[..self.word_length()].chars().take(24).collect();
        let found = match word.as_str() {
            "" if self.rest.trim().is_empty() => "the end of the input".to_owned(),
            "" => "the end of the line".to_owned(),
            word => format!("{word:?}"),
        };
        self.error(format_args!("found {found}, expected {expected}"))
    }

    // The next three look at bytes first. Decoding characters is slower, and seldom needed.

    #[inline]
    fn skip_blanks(&mut self) {
        if !self.rest.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
            self.rest = self.rest.trim_start();
        }
    }

    #[inline]
    fn word_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        match bytes.iter().position(|byte| !byte.is_ascii_graphic()) {
            Some(length) if matches!(bytes[length], b' ' | b'\n') => length,
            _ => self.rest.find(char::is_whitespace).unwrap_or(self.rest.len()),
        }
    }

    /// Moves past any blanks on this line.
    #[inline]
    fn is_at_line_end(&mut self) -> bool {
        if let [b' ', b'!'..=b'~', ..] = self.rest.as_bytes() {
            self.rest = &self.rest[1..];
            return false;
        }
        let is_line_end = |character| matches!(character, '\n' | '\r');
        self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() && !is_line_end(c));
        self.rest.is_empty() || self.rest.starts_with(is_line_end)
    }
}

/// What a [`Scanner`] found where it expected something else.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScanError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// What is wrong, safe to print.
    pub message: String,
    /// Whether it comes from [`Scanner::promise`].
    pub is_broken_promise: bool,
}

impl Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl Error for ScanError {}
