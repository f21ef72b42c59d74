//! Small random changes to a legal input, for the search for a hard one.

use grid_core::Rng;
use itertools::iproduct;

use super::parsed::{ParsedInput, Table};
use super::value::{Value, Values};
use super::{Format, ValueId};
use crate::random::{below, pick};

impl Format {
    /// A legal input of the same size, with a number or a few cells changed.
    pub(crate) fn mutated(&self, input: &ParsedInput, rng: &mut Rng) -> Option<ParsedInput> {
        let grids = self.grid_ids(input);
        let numbers = self.parameters(input);
        // Change a number rarely if there are only a few, and often if there is a long list.
        let percent = if numbers.len() > 10 { 50 } else { 5 };
        if !numbers.is_empty() && (grids.is_empty() || rng.percent(percent)) {
            let id = pick(rng, &numbers);
            let index = another_index(self.index_of(input, id), self.choices(input, id), rng);
            return self.with_index(input, id, index);
        }
        if grids.is_empty() {
            return None;
        }
        self.with_cells_changed(input, pick(rng, &grids), rng)
    }

    fn with_cells_changed(
        &self,
        input: &ParsedInput,
        id: ValueId,
        rng: &mut Rng,
    ) -> Option<ParsedInput> {
        let (grid, table) = self.grid(input, id).filter(|(_, table)| !table.values.is_empty())?;
        let mut table = table.clone();
        for _ in 0..pick(rng, &[1, 1, 1, 2, 4]) {
            change_cells(&mut table, &grid.cells, rng);
        }
        self.with_table(input, id, table)
    }
}

/// Half of the time an index within 2 of `index`, and otherwise any below `choices`.
fn another_index(index: u64, choices: u64, rng: &mut Rng) -> u64 {
    if rng.percent(50) {
        return below(rng, choices);
    }
    index.saturating_add_signed(pick(rng, &[-2, -1, -1, 1, 1, 2])).min(choices - 1)
}

fn change_cells(table: &mut Table, values: &Values, rng: &mut Rng) {
    let (last_row, last_col) = (table.rows - 1, table.cols - 1);
    let any_place = |rng: &mut Rng| (rng.index(0..=last_row), rng.index(0..=last_col));
    let another_value = |value: Value, rng: &mut Rng| {
        values.nth(another_index(values.index_of(value), values.len(), rng))
    };
    let at @ (row, col) = any_place(rng);
    let nearby = ((row + rng.index(0..=2)).min(last_row), (col + rng.index(0..=2)).min(last_col));
    match rng.index(0..=9) {
        0..=4 => table[at] = another_value(table[at], rng),
        // An exchange keeps the counts, so it can move a start or a goal.
        5..=7 => {
            let other = if rng.percent(50) { nearby } else { any_place(rng) };
            (table[at], table[other]) = (table[other], table[at]);
        }
        _ => {
            let value = another_value(table[at], rng);
            iproduct!(row..=nearby.0, col..=nearby.1).for_each(|at| table[at] = value);
        }
    }
}
