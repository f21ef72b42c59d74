//! The judge's format, byte for byte. Unlike the reader, this forgives nothing.

use grid_core::{Diagnostic, Location, Problem, printable};
use itertools::Itertools;

/// Finds the first place where `text` is not an input that the judge could give.
pub fn check(problem: &Problem, text: &[u8]) -> Result<(), Diagnostic> {
    let (limits, notation) = (&problem.limits, problem.notation);
    let mut cursor = Cursor { text, at: 0 };
    let rows = cursor.side(problem, "rows")?;
    cursor.expect(b" ", "one space")?;
    let cols = cursor.side(problem, "columns")?;
    cursor.expect(b"\n", "a line feed")?;

    let symbols = limits.values.clone().filter_map(|value| notation.symbol(value)).collect_vec();
    let a_cell = format!("a cell, one of `{}`", printable(&symbols));
    let empty = notation.symbol(0).into_iter().collect_vec();
    let an_empty_cell = format!("'{}': the judge keeps the border empty", printable(&empty));
    let end_of_row = format!("a line feed after {cols} cells");
    for row in 1..=rows {
        for col in 1..=cols {
            if col > 1 && notation.is_spaced() {
                cursor.expect(b" ", "one space between cells")?;
            }
            if limits.empty_border && (row == 1 || col == 1 || row == rows || col == cols) {
                cursor.expect(&empty, &an_empty_cell)?;
            } else {
                cursor.expect(&symbols, &a_cell)?;
            }
        }
        cursor.expect(b"\n", &end_of_row)?;
    }
    if cursor.at < text.len() {
        return Err(cursor.unexpected(&format!("the end of the file after {rows} rows")));
    }
    Ok(())
}

struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
}

impl Cursor<'_> {
    fn expect(&mut self, allowed: &[u8], description: &str) -> Result<(), Diagnostic> {
        if !self.text.get(self.at).is_some_and(|byte| allowed.contains(byte)) {
            return Err(self.unexpected(description));
        }
        self.at += 1;
        Ok(())
    }

    fn side(&mut self, problem: &Problem, of: &str) -> Result<usize, Diagnostic> {
        let digits = self.text[self.at..].iter().take_while(|byte| byte.is_ascii_digit());
        let digits: String = digits.take(20).map(|&digit| char::from(digit)).collect();
        let sides = &problem.limits.sides;
        match digits.parse::<usize>() {
            _ if digits.is_empty() => Err(self.unexpected(&format!("the number of {of}"))),
            Ok(side) if sides.contains(&side) && !digits.starts_with('0') => {
                self.at += digits.len();
                Ok(side)
            }
            Ok(side) if sides.contains(&side) => Err(self.unexpected("no leading zero")),
            _ => Err(self.breach(format!(
                "found {digits} {of}, expected {} to {}",
                sides.start(),
                sides.end()
            ))),
        }
    }

    fn unexpected(&self, expected: &str) -> Diagnostic {
        let rest = &self.text[self.at..];
        let found = match rest {
            [] => "the end of the file".to_owned(),
            [b'\n', ..] => "the end of the line".to_owned(),
            [b'\r', ..] => "a carriage return (Windows line ends)".to_owned(),
            [b' ', ..] => "a space".to_owned(),
            [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
                "a byte-order mark".to_owned()
            }
            _ => {
                let first =
                    rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
                format!("'{}'", printable(&rest[..first.map_or(1, char::len_utf8)]))
            }
        };
        self.breach(format!("found {found}, expected {expected}"))
    }

    fn breach(&self, message: String) -> Diagnostic {
        let (number, before) =
            (1..).zip(self.text[..self.at].split(|&byte| byte == b'\n')).last().unwrap_or_default();
        let line = self.text[self.at - before.len()..]
            .split(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default();
        Diagnostic::new(message, Location::new(number, line, before.len()))
    }
}
