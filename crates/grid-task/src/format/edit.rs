//! Small changes to a legal input that give another legal one, or nothing.
//!
//! An edit changes what it is about and then assembles the test case again from its own values.
//! That brings whatever depends on them back into range.

use std::ops::Range;

use grid_core::Rng;
use itertools::Itertools;

use super::assemble::Chooser;
use super::parsed::{ParsedInput, Table, TableId, TestCase};
use super::resolved_grid::ResolvedGrid;
use super::value::{Value, Values};
use super::{Format, ItemKind, Purpose};
use crate::random::biased_below;

/// Names a value on a line of an input, or a whole grid.
#[derive(Clone, Copy, Debug)]
pub struct ValueId {
    test_case: usize,
    table: TableId,
    /// Which field it is, in a line.
    field: usize,
}

/// Which rows, columns, layers or lines to remove.
pub struct Cut {
    pub range: Range<usize>,
    /// In a square grid one number is both sides; this is where the removed columns start.
    pub first_column: usize,
}

impl Format {
    pub(crate) fn without_test_cases(
        &self,
        input: &ParsedInput,
        test_cases: Range<usize>,
    ) -> Option<ParsedInput> {
        let mut input = input.clone();
        input.test_cases.drain(test_cases);
        self.test_cases().contains(&input.test_cases()).then_some(input)
    }

    /// Gives these test cases the first listed values, if the format needs several test cases.
    pub(crate) fn with_plain_test_cases(
        &self,
        input: &ParsedInput,
        test_cases: Range<usize>,
    ) -> Option<ParsedInput> {
        if *self.test_cases().start() == 1 {
            return None;
        }
        let no_values =
            TestCase { items: vec![Vec::new(); self.items.len()], ..TestCase::default() };
        let mut input = self.repaired(input, test_cases.start, &no_values)?;
        let plain = input.test_cases[test_cases.start].clone();
        input.test_cases[test_cases].fill(plain);
        Some(input)
    }

    /// The numbers that say how many rows, columns, layers or lines there are.
    pub(crate) fn extents(&self, input: &ParsedInput) -> Vec<ValueId> {
        // Remove listed cells first; a smaller grid may not hold them all.
        let extents = self.numbers(input).filter(|id| self.fields[id.field].purpose.is_extent());
        extents.sorted_by_key(|id| self.fields[id.field].purpose != Purpose::Lines).collect()
    }

    /// The other values on lines.
    pub(crate) fn parameters(&self, input: &ParsedInput) -> Vec<ValueId> {
        self.numbers(input).filter(|id| !self.fields[id.field].purpose.is_extent()).collect()
    }

    pub(crate) fn grid_ids(&self, input: &ParsedInput) -> Vec<ValueId> {
        let tables = tables(input).filter(|(_, table)| self.line_fields(*table).is_empty());
        tables.map(|(test_case, table)| ValueId { test_case, table, field: 0 }).collect()
    }

    fn numbers<'a>(&'a self, input: &'a ParsedInput) -> impl Iterator<Item = ValueId> + 'a {
        tables(input).flat_map(|(test_case, table)| {
            self.line_fields(table).map(move |field| ValueId { test_case, table, field })
        })
    }

    fn line_fields(&self, table: TableId) -> Range<usize> {
        match &self.items[table.item].kind {
            ItemKind::Line(line) => line.fields.clone(),
            ItemKind::Grid(_) => 0..0,
        }
    }

    fn value_in(&self, test_case: &TestCase, table: TableId, field: usize) -> Option<Value> {
        test_case.table(table)?.values.get(field - self.line_fields(table).start).copied()
    }

    /// The values of the fields as they are when the table at `id` has been read.
    fn known_at(&self, input: &ParsedInput, id: ValueId) -> Vec<Value> {
        let mut known = vec![0; self.fields.len()];
        for item in 0..=id.table.item {
            let repeat = if item == id.table.item { id.table.repeat } else { 0 };
            let table = TableId { item, repeat };
            for field in self.line_fields(table) {
                known[field] =
                    self.value_in(&input.test_cases[id.test_case], table, field).unwrap_or(0);
            }
        }
        known
    }

    pub(crate) fn extent(&self, input: &ParsedInput, id: ValueId) -> usize {
        self.known_at(input, id)[id.field].try_into().unwrap_or(0)
    }

    pub(crate) fn is_square_side(&self, id: ValueId) -> bool {
        self.grids().any(|grid| grid.rows.uses(id.field) && grid.cols.uses(id.field))
    }

    /// Lowers an extent, removes what it counted, and moves coordinates along with their cells.
    pub(crate) fn cut(&self, input: &ParsedInput, id: ValueId, cut: &Cut) -> Option<ParsedInput> {
        let known = self.known_at(input, id);
        let start = Value::try_from(cut.range.start).ok()?;
        let length = Value::try_from(cut.range.len()).ok()?;
        let lowered = known[id.field] - length;
        if !self.fields[id.field].set.resolve(&known).contains(lowered) {
            return None;
        }
        let mut test_case = input.test_cases[id.test_case].clone();
        for (item, tables) in self.items.iter().zip(&mut test_case.items) {
            if item.repeat.as_ref().is_some_and(|repeat| repeat.uses(id.field)) {
                tables.drain(within(&cut.range, tables.len()));
            }
            for table in tables {
                match &item.kind {
                    ItemKind::Grid(grid) => {
                        let columns = cut.first_column..cut.first_column + cut.range.len();
                        let rows = if grid.rows.uses(id.field) { cut.range.clone() } else { 0..0 };
                        let cols = if grid.cols.uses(id.field) { columns } else { 0..0 };
                        *table = without(table, &rows, &cols);
                    }
                    ItemKind::Line(line) => {
                        for (field, value) in line.fields.clone().zip(&mut table.values) {
                            if field == id.field {
                                *value = lowered;
                            } else if let Some(origin) = self.origin(field, id.field) {
                                *value -= (*value - origin - start).clamp(0, length);
                            }
                        }
                    }
                }
            }
        }
        self.repaired(input, id.test_case, &test_case)
    }

    /// If `field` is a coordinate along `side`, whether it counts from 0 or from 1.
    fn origin(&self, field: usize, side: usize) -> Option<Value> {
        let field = &self.fields[field];
        let is_along = field.purpose == Purpose::Coordinate && field.set.reaches_to(side);
        field.bounds.filter(|_| is_along).map(|bounds| bounds.low.clamp(0, 1))
    }

    /// The index of the value at `id` in its set. The shrinker prefers low indices.
    pub(crate) fn index_of(&self, input: &ParsedInput, id: ValueId) -> u64 {
        let known = self.known_at(input, id);
        self.fields[id.field].set.resolve(&known).index_of(known[id.field])
    }

    /// How many values the number at `id` could have.
    pub(super) fn choices(&self, input: &ParsedInput, id: ValueId) -> u64 {
        self.fields[id.field].set.resolve(&self.known_at(input, id)).len()
    }

    /// The legal input that is closest to having `table` as the grid at `id`.
    pub(super) fn with_table(
        &self,
        input: &ParsedInput,
        id: ValueId,
        table: Table,
    ) -> Option<ParsedInput> {
        let mut test_case = input.test_cases[id.test_case].clone();
        *test_case.table_mut(id.table)? = table;
        self.repaired(input, id.test_case, &test_case)
    }

    pub(crate) fn with_index(
        &self,
        input: &ParsedInput,
        id: ValueId,
        index: u64,
    ) -> Option<ParsedInput> {
        let allowed = self.fields[id.field].set.resolve(&self.known_at(input, id));
        let mut test_case = input.test_cases[id.test_case].clone();
        let line = test_case.table_mut(id.table)?;
        line.values[id.field - self.line_fields(id.table).start] = allowed.nth(index);
        self.repaired(input, id.test_case, &test_case)
    }

    /// The indices of a grid's cells, row by row.
    pub(crate) fn cell_indices(&self, input: &ParsedInput, id: ValueId) -> Vec<u64> {
        let Some((grid, table)) = self.grid(input, id) else { return Vec::new() };
        let cells = table.values.iter().enumerate();
        let position = |cell: usize| (cell / grid.cols, cell % grid.cols);
        cells.map(|(cell, &value)| grid.allowed(position(cell)).index_of(value)).collect()
    }

    /// Gives a grid's cells these indices, unless that breaks a count. Repairing the count
    /// would only move a cell elsewhere.
    pub(crate) fn with_cell_indices(
        &self,
        input: &ParsedInput,
        id: ValueId,
        indices: &[u64],
    ) -> Option<ParsedInput> {
        let (grid, _) = self.grid(input, id)?;
        let table =
            grid.table(|at @ (row, col)| grid.allowed(at).nth(indices[row * grid.cols + col]));
        let mut counts = grid.count_rules.iter().zip(grid.tally(&table));
        if !counts.all(|(rule, count)| rule.amount.contains(&count)) {
            return None;
        }
        let mut input = input.clone();
        *input.test_cases[id.test_case].table_mut(id.table)? = table;
        Some(input).filter(|input| self.require_readable(&input.test_cases[id.test_case]).is_ok())
    }

    /// Changes up to an eighth of the cells of the first test case's grids at random.
    pub(crate) fn altered(&self, input: &ParsedInput, rng: &mut Rng) -> Option<ParsedInput> {
        let mut test_case = input.test_cases.first()?.clone();
        for id in self.grid_ids(input).into_iter().filter(|id| id.test_case == 0) {
            let (grid, _) = self.grid(input, id)?;
            let cells = grid.rows * grid.cols;
            for _ in 0..rng.index(cells.min(1)..=cells.div_ceil(8)) {
                let cell = rng.index(0..=cells - 1);
                let value = grid.cells.nth(biased_below(rng, grid.cells.len()));
                test_case.table_mut(id.table)?.values[cell] = value;
            }
        }
        self.repaired(input, 0, &test_case)
    }

    pub(super) fn grid<'a>(
        &self,
        input: &'a ParsedInput,
        id: ValueId,
    ) -> Option<(ResolvedGrid, &'a Table)> {
        let grid = self.items[id.table.item].grid()?;
        let table = input.test_cases[id.test_case].table(id.table)?;
        Some((ResolvedGrid::new(grid, &self.known_at(input, id)).ok()?, table))
    }

    /// `input` with its test case `index` replaced by the legal one that is closest to `edited`.
    fn repaired(
        &self,
        input: &ParsedInput,
        index: usize,
        edited: &TestCase,
    ) -> Option<ParsedInput> {
        let test_case =
            self.assemble(&mut Edited { format: self, edited }, &mut Rng::new(0)).ok()?;
        let mut input = input.clone();
        input.test_cases[index].items = test_case.items;
        Some(input)
    }
}

/// Every table of an input, with the index of its test case.
fn tables(input: &ParsedInput) -> impl Iterator<Item = (usize, TableId)> {
    input.test_cases.iter().enumerate().flat_map(|(test_case, contents)| {
        contents.items.iter().enumerate().flat_map(move |(item, tables)| {
            (0..tables.len()).map(move |repeat| (test_case, TableId { item, repeat }))
        })
    })
}

fn within(range: &Range<usize>, length: usize) -> Range<usize> {
    range.start.min(length)..range.end.min(length)
}

fn without(table: &Table, rows: &Range<usize>, cols: &Range<usize>) -> Table {
    let rows = within(rows, table.rows);
    let cols = within(cols, table.cols);
    let past = |gap: &Range<usize>, nth| if nth < gap.start { nth } else { nth + gap.len() };
    Table::from_fn(table.rows - rows.len(), table.cols - cols.len(), |(row, col)| {
        table[(past(&rows, row), past(&cols, col))]
    })
}

/// Proposes the values of an edited test case. For a missing one, it proposes the set's first.
struct Edited<'a> {
    format: &'a Format,
    edited: &'a TestCase,
}

impl Chooser for Edited<'_> {
    fn value(&mut self, table: TableId, field: usize, allowed: &Values) -> Value {
        let old = self.format.value_in(self.edited, table, field);
        old.map_or_else(|| allowed.nth(0), |value| allowed.nearest(value))
    }

    fn cells(&mut self, table: TableId, _: usize, grid: &mut ResolvedGrid) -> Table {
        let old = self.edited.table(table);
        grid.table(|(row, col)| match old {
            Some(old) if row < old.rows && col < old.cols => old[(row, col)],
            _ => grid.cells.nth(0),
        })
    }

    fn is_random(&self) -> bool {
        false
    }
}
