//! Mirrored and transposed inputs, for tests of symmetry.

use super::parsed::{ParsedInput, Table};
use super::{Format, ItemKind, Purpose};

impl Format {
    /// `text` with its grids mirrored, and with them transposed, as far as those are legal.
    /// Coordinates stay as they are.
    pub fn turned(&self, text: &[u8]) -> Vec<Vec<u8>> {
        let Ok(input) = self.read(text) else { return Vec::new() };
        let mirrored = self.with_grids(input.clone(), |table| {
            Table::from_fn(table.rows, table.cols, |(row, col)| table[(row, table.cols - 1 - col)])
        });
        let transposed = self.with_grids(self.with_sides_swapped(input), |table| {
            Table::from_fn(table.cols, table.rows, |(row, col)| table[(col, row)])
        });
        let texts = [mirrored, transposed].map(|input| self.write(&input));
        texts.into_iter().filter(|text| self.validate(text).is_ok()).collect()
    }

    fn with_grids(&self, mut input: ParsedInput, turn: fn(&Table) -> Table) -> ParsedInput {
        for test_case in &mut input.test_cases {
            let items = self.items.iter().zip(&mut test_case.items);
            let grids = items.filter(|(item, _)| item.grid().is_some());
            grids.flat_map(|(_, tables)| tables).for_each(|table| *table = turn(table));
        }
        input
    }

    /// Exchanges the numbers of rows and columns, where one line has both.
    fn with_sides_swapped(&self, mut input: ParsedInput) -> ParsedInput {
        for (item, tables) in input
            .test_cases
            .iter_mut()
            .flat_map(|test_case| self.items.iter().zip(&mut test_case.items))
        {
            let ItemKind::Line(line) = &item.kind else { continue };
            let place = |purpose| {
                self.fields[line.fields.clone()].iter().position(|field| field.purpose == purpose)
            };
            if let Some((rows, cols)) = place(Purpose::Rows).zip(place(Purpose::Cols)) {
                for line in tables {
                    line.values.swap(rows, cols);
                }
            }
        }
        input
    }
}
