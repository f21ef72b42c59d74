//! Mirrored and transposed inputs, for tests of symmetry.

use super::input::{Input, Table};
use super::{Format, Layout, Role};

impl Format {
    /// `text` with its grids mirrored, and with them transposed, as far as those are legal.
    /// Coordinates stay as they are.
    pub fn turned(&self, text: &[u8]) -> Vec<Vec<u8>> {
        let Ok(input) = self.read(text) else { return Vec::new() };
        let mirrored = self.with_grids(input.clone(), |table| {
            table.iter().map(|row| row.iter().rev().copied().collect()).collect()
        });
        let transposed = self.with_grids(self.with_sides_swapped(input), |table| {
            let cols = table.first().map_or(0, Vec::len);
            (0..cols).map(|col| table.iter().map(|row| row[col]).collect()).collect()
        });
        let texts = [mirrored, transposed].map(|input| self.write(&input));
        texts.into_iter().filter(|text| self.validate(text).is_ok()).collect()
    }

    fn with_grids(&self, mut input: Input, turn: fn(&Table) -> Table) -> Input {
        for test_case in &mut input.test_cases {
            let items = self.items.iter().zip(test_case);
            let grids = items.filter(|(item, _)| item.grid().is_some());
            grids.flat_map(|(_, tables)| tables).for_each(|table| *table = turn(table));
        }
        input
    }

    /// Exchanges the numbers of rows and columns, where one line has both.
    fn with_sides_swapped(&self, mut input: Input) -> Input {
        for (item, tables) in
            input.test_cases.iter_mut().flat_map(|test_case| self.items.iter().zip(test_case))
        {
            let Layout::Line(line) = &item.layout else { continue };
            let place =
                |role| self.fields[line.fields.clone()].iter().position(|field| field.role == role);
            if let Some((rows, cols)) = place(Role::Rows).zip(place(Role::Cols)) {
                tables.iter_mut().flatten().for_each(|values| values.swap(rows, cols));
            }
        }
        input
    }
}
