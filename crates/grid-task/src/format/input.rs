//! One input as values, and how it is written.

use std::io::Write;

use grid_core::Size;

use super::value::Value;
use super::{Format, Framing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(super) test_cases: Vec<TestCase>,
}

/// For each item of the format, a table for each time that it comes.
pub(super) type TestCase = Vec<Vec<Table>>;

/// The rows of a grid, or the one row of a line. Unlike a `Grid`, it may be empty.
pub(super) type Table = Vec<Vec<Value>>;

impl Input {
    pub fn test_cases(&self) -> usize {
        self.test_cases.len()
    }

    /// How many values it has.
    pub fn volume(&self) -> usize {
        self.test_cases.iter().flatten().flatten().flatten().map(Vec::len).sum()
    }
}

impl Format {
    /// The input as the judge would give it.
    pub(crate) fn write(&self, input: &Input) -> Vec<u8> {
        let mut text = Vec::new();
        if let Framing::Counted(_) = self.framing {
            // Writing to memory cannot fail.
            let _ = writeln!(text, "{}", input.test_cases.len());
        }
        for test_case in &input.test_cases {
            self.write_test_case(test_case, &mut text);
        }
        if let Framing::Until(last_line) = &self.framing {
            let _ = writeln!(text, "{last_line}");
        }
        text
    }

    pub(super) fn write_test_case(&self, test_case: &TestCase, text: &mut Vec<u8>) {
        for (item, tables) in self.items.iter().zip(test_case) {
            let packed = item.grid().is_some_and(|grid| grid.packed);
            for row in tables.iter().flatten() {
                for (col, &value) in row.iter().enumerate() {
                    if col > 0 && !packed {
                        text.push(b' ');
                    }
                    self.words.write(value, text);
                }
                text.push(b'\n');
            }
        }
    }

    /// How many grids like its first one a legal input has: its layers, in all its test cases.
    pub fn layers(&self, text: &[u8]) -> usize {
        let first_grid = self.items.iter().position(|item| item.grid().is_some());
        let Some((input, item)) = self.read(text).ok().zip(first_grid) else { return 1 };
        input.test_cases.iter().map(|test_case| test_case[item].len()).sum::<usize>().max(1)
    }

    /// The size of the input's first grid.
    pub(crate) fn size_of(&self, input: &Input) -> Option<Size> {
        let mut items = self.items.iter().zip(input.test_cases.first()?);
        let (_, tables) = items.find(|(item, _)| item.grid().is_some())?;
        let table = tables.first()?;
        Size::new(table.len(), table.first()?.len()).ok()
    }
}
