//! One input as values, and how it is written.

use std::io::Write;
use std::ops::{Index, IndexMut};

use grid_core::{Grid, Position, Size};

use super::value::Value;
use super::words::Spellings;
use super::{Format, Framing, purpose};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedInput {
    pub(super) test_cases: Vec<TestCase>,
}

impl ParsedInput {
    pub fn test_cases(&self) -> usize {
        self.test_cases.len()
    }

    /// How many values it has.
    pub fn volume(&self) -> usize {
        self.test_cases.iter().map(TestCase::volume).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TestCase {
    /// For each item of the format, a table for each time that it is repeated.
    pub items: Vec<Vec<Table>>,
    pub long_words: Spellings,
}

/// Names one table of a test case.
#[derive(Clone, Copy, Debug)]
pub struct TableId {
    pub item: usize,
    pub repeat: usize,
}

impl TestCase {
    pub fn table(&self, id: TableId) -> Option<&Table> {
        self.items[id.item].get(id.repeat)
    }

    pub fn table_mut(&mut self, id: TableId) -> Option<&mut Table> {
        self.items[id.item].get_mut(id.repeat)
    }

    pub fn volume(&self) -> usize {
        self.items.iter().flatten().map(|table| table.values.len()).sum()
    }
}

/// The cells of a grid, or the values of a line as one row. Unlike a `Grid`, it may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub values: Vec<Value>,
}

impl Table {
    pub fn line(values: Vec<Value>) -> Self {
        Self { rows: 1, cols: values.len(), values }
    }

    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(Position) -> Value) -> Self {
        let mut values = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            values.extend((0..cols).map(|col| cell((row, col))));
        }
        Self { rows, cols, values }
    }

    pub fn row(&self, row: usize) -> &[Value] {
        &self.values[row * self.cols..][..self.cols]
    }
}

impl Index<Position> for Table {
    type Output = Value;

    fn index(&self, (row, col): Position) -> &Value {
        &self.values[row * self.cols + col]
    }
}

impl IndexMut<Position> for Table {
    fn index_mut(&mut self, (row, col): Position) -> &mut Value {
        &mut self.values[row * self.cols + col]
    }
}

impl Format {
    /// The input as the online judge would give it.
    pub(crate) fn write(&self, input: &ParsedInput) -> Vec<u8> {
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
        for (item, tables) in self.items.iter().zip(&test_case.items) {
            let packed = item.grid().is_some_and(|grid| grid.packed);
            for row in tables.iter().flat_map(|table| (0..table.rows).map(|row| table.row(row))) {
                for (col, &value) in row.iter().enumerate() {
                    if col > 0 && !packed {
                        text.push(b' ');
                    }
                    self.words.write(value, &test_case.long_words, text);
                }
                text.push(b'\n');
            }
        }
    }

    /// One input with the test cases of all these legal ones, as far as it can hold them.
    pub fn joined(&self, inputs: &[Vec<u8>]) -> Option<Vec<u8>> {
        let mut test_cases = Vec::new();
        for input in inputs {
            test_cases.extend(self.read(input).ok()?.test_cases);
        }
        test_cases.truncate(*self.test_cases().end());
        Some(self.write(&ParsedInput { test_cases }))
    }

    /// The text of each test case of a legal input. `None` unless the problem has `fixed_cases`.
    pub fn fixed_test_cases(&self, text: &[u8]) -> Option<Vec<String>> {
        let Framing::Fixed(_) = self.framing else { return None };
        let written = |test_case: &TestCase| {
            let mut text = Vec::new();
            self.write_test_case(test_case, &mut text);
            String::from_utf8_lossy(&text).into_owned()
        };
        Some(self.read(text).ok()?.test_cases.iter().map(written).collect())
    }

    /// How many grids like its main one a legal input has: its layers, in all its test cases.
    pub fn layers(&self, text: &[u8]) -> usize {
        let Some((input, item)) = self.read(text).ok().zip(self.main_item()) else { return 1 };
        input.test_cases.iter().map(|test_case| test_case.items[item].len()).sum::<usize>().max(1)
    }

    /// The main grid of a legal input, for a frame.
    pub(crate) fn main_grid_in(&self, text: &[u8]) -> Option<Grid<String>> {
        let input = self.read(text).ok()?;
        let table = self.main_table(&input)?;
        let long_words = &input.test_cases[0].long_words;
        let cells = table.values.iter().map(|&value| self.words.text(value, long_words));
        Grid::from_vec(Size::new(table.rows, table.cols).ok()?, cells.collect()).ok()
    }

    /// The size of a legal input's main grid.
    pub(crate) fn size_in(&self, text: &[u8]) -> Option<Size> {
        self.size_of(&self.read(text).ok()?)
    }

    /// The size of the input's main grid.
    pub(crate) fn size_of(&self, input: &ParsedInput) -> Option<Size> {
        let table = self.main_table(input)?;
        Size::new(table.rows, table.cols).ok()
    }

    /// The first layer of the main grid, in the first test case.
    fn main_table<'a>(&self, input: &'a ParsedInput) -> Option<&'a Table> {
        input.test_cases.first()?.items[self.main_item()?].first()
    }

    fn main_item(&self) -> Option<usize> {
        purpose::main_grid(&self.fields, &self.items).map(|(item, _)| item)
    }
}
