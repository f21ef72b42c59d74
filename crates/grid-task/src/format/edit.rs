//! Small changes to a legal input that give another legal one, or nothing.
//!
//! An edit changes what it is about and then assembles the test case again from its own values.
//! That brings whatever depends on them back into range.

use std::ops::Range;

use grid_core::Rng;
use itertools::Itertools;

use super::assemble::{Place, Source};
use super::canvas::Canvas;
use super::input::{Input, Table, TestCase};
use super::value::{Value, Values};
use super::{Format, Layout, Role};
use crate::random::biased_below;

/// A field or a grid of some test case.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    test_case: usize,
    place: Place,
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
        input: &Input,
        test_cases: Range<usize>,
    ) -> Option<Input> {
        let mut input = input.clone();
        input.test_cases.drain(test_cases);
        self.test_cases().contains(&input.test_cases()).then_some(input)
    }

    /// The numbers that say how many rows, columns, layers or lines there are.
    pub(crate) fn extents(&self, input: &Input) -> Vec<Slot> {
        // Lines go first: a side cannot be cut while they crowd it.
        let extents = self.numbers(input).filter(|slot| self.fields[slot.field].role.is_extent());
        extents.sorted_by_key(|slot| self.fields[slot.field].role != Role::Lines).collect()
    }

    /// The other values on lines.
    pub(crate) fn parameters(&self, input: &Input) -> Vec<Slot> {
        self.numbers(input).filter(|slot| !self.fields[slot.field].role.is_extent()).collect()
    }

    pub(crate) fn grid_slots(&self, input: &Input) -> Vec<Slot> {
        let places = places(input).filter(|(_, place)| self.line_fields(*place).is_empty());
        places.map(|(test_case, place)| Slot { test_case, place, field: 0 }).collect()
    }

    fn numbers<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Slot> + 'a {
        places(input).flat_map(|(test_case, place)| {
            self.line_fields(place).map(move |field| Slot { test_case, place, field })
        })
    }

    fn line_fields(&self, place: Place) -> Range<usize> {
        match &self.items[place.item].layout {
            Layout::Line(line) => line.fields.clone(),
            Layout::Grid(_) => 0..0,
        }
    }

    fn value_in(&self, test_case: &TestCase, place: Place, field: usize) -> Option<Value> {
        let line = test_case[place.item].get(place.repeat)?.first()?;
        line.get(field - self.line_fields(place).start).copied()
    }

    /// The values of the fields as they are when the table at `slot` has been read.
    fn known_at(&self, input: &Input, slot: Slot) -> Vec<Value> {
        let mut known = vec![0; self.fields.len()];
        for item in 0..=slot.place.item {
            let repeat = if item == slot.place.item { slot.place.repeat } else { 0 };
            let place = Place { item, repeat };
            for field in self.line_fields(place) {
                known[field] =
                    self.value_in(&input.test_cases[slot.test_case], place, field).unwrap_or(0);
            }
        }
        known
    }

    pub(crate) fn extent(&self, input: &Input, slot: Slot) -> usize {
        self.known_at(input, slot)[slot.field].try_into().unwrap_or(0)
    }

    pub(crate) fn is_square_side(&self, slot: Slot) -> bool {
        self.grids().any(|grid| grid.rows.uses(slot.field) && grid.cols.uses(slot.field))
    }

    /// Lowers an extent, removes what it counted, and moves coordinates along with their cells.
    pub(crate) fn cut(&self, input: &Input, slot: Slot, cut: &Cut) -> Option<Input> {
        let known = self.known_at(input, slot);
        let start = Value::try_from(cut.range.start).ok()?;
        let length = Value::try_from(cut.range.len()).ok()?;
        let lowered = known[slot.field] - length;
        if !self.fields[slot.field].set.resolve(&known).contains(lowered) {
            return None;
        }
        let mut test_case = input.test_cases[slot.test_case].clone();
        for (item, tables) in self.items.iter().zip(&mut test_case) {
            if item.repeat.as_ref().is_some_and(|repeat| repeat.uses(slot.field)) {
                remove(tables, cut.range.clone());
            }
            for table in tables {
                match &item.layout {
                    Layout::Grid(grid) => {
                        if grid.rows.uses(slot.field) {
                            remove(table, cut.range.clone());
                        }
                        let columns = cut.first_column..cut.first_column + cut.range.len();
                        if grid.cols.uses(slot.field) {
                            for row in table {
                                remove(row, columns.clone());
                            }
                        }
                    }
                    Layout::Line(line) => {
                        for (field, value) in line.fields.clone().zip(&mut table[0]) {
                            if field == slot.field {
                                *value = lowered;
                            } else if let Some(origin) = self.origin(field, slot.field) {
                                *value -= (*value - origin - start).clamp(0, length);
                            }
                        }
                    }
                }
            }
        }
        self.repaired(input, slot.test_case, &test_case)
    }

    /// If `field` is a coordinate along `side`, whether it counts from 0 or from 1.
    fn origin(&self, field: usize, side: usize) -> Option<Value> {
        let field = &self.fields[field];
        let is_along = field.role == Role::Coordinate && field.set.reaches_to(side);
        field.bounds.filter(|_| is_along).map(|bounds| bounds.low.clamp(0, 1))
    }

    /// How far the value at `slot` is from the plainest.
    pub(crate) fn rank(&self, input: &Input, slot: Slot) -> u64 {
        let known = self.known_at(input, slot);
        self.fields[slot.field].set.resolve(&known).rank(known[slot.field])
    }

    pub(crate) fn with_rank(&self, input: &Input, slot: Slot, rank: u64) -> Option<Input> {
        let allowed = self.fields[slot.field].set.resolve(&self.known_at(input, slot));
        let mut test_case = input.test_cases[slot.test_case].clone();
        let line = test_case[slot.place.item].get_mut(slot.place.repeat)?;
        line[0][slot.field - self.line_fields(slot.place).start] = allowed.nth(rank);
        self.repaired(input, slot.test_case, &test_case)
    }

    /// The ranks of a grid's cells, row by row.
    pub(crate) fn cell_ranks(&self, input: &Input, slot: Slot) -> Vec<u64> {
        let Some((canvas, table)) = self.canvas(input, slot) else { return Vec::new() };
        let cells = table.iter().flatten().enumerate();
        let position = |cell: usize| (cell / canvas.cols, cell % canvas.cols);
        cells.map(|(cell, &value)| canvas.allowed(position(cell)).rank(value)).collect()
    }

    /// Gives a grid's cells these ranks, unless that breaks a count. Repairing the count
    /// would only move a cell elsewhere.
    pub(crate) fn with_cell_ranks(
        &self,
        input: &Input,
        slot: Slot,
        ranks: &[u64],
    ) -> Option<Input> {
        let (canvas, _) = self.canvas(input, slot)?;
        let table =
            canvas.table(|at @ (row, col)| canvas.allowed(at).nth(ranks[row * canvas.cols + col]));
        let mut counts = canvas.quotas.iter().zip(canvas.tally(&table));
        if !counts.all(|(quota, count)| quota.amount.contains(&count)) {
            return None;
        }
        let mut input = input.clone();
        input.test_cases[slot.test_case][slot.place.item][slot.place.repeat] = table;
        Some(input).filter(|input| self.require_readable(&input.test_cases[slot.test_case]).is_ok())
    }

    /// Changes up to an eighth of the cells of the first test case's grids at random.
    pub(crate) fn altered(&self, input: &Input, rng: &mut Rng) -> Option<Input> {
        let mut test_case = input.test_cases.first()?.clone();
        for slot in self.grid_slots(input).into_iter().filter(|slot| slot.test_case == 0) {
            let (canvas, _) = self.canvas(input, slot)?;
            let cells = canvas.rows * canvas.cols;
            for _ in 0..rng.index(cells.min(1)..=cells.div_ceil(8)) {
                let cell = rng.index(0..=cells - 1);
                test_case[slot.place.item][slot.place.repeat][cell / canvas.cols]
                    [cell % canvas.cols] = canvas.cells.nth(biased_below(rng, canvas.cells.len()));
            }
        }
        self.repaired(input, 0, &test_case)
    }

    fn canvas<'a>(&self, input: &'a Input, slot: Slot) -> Option<(Canvas, &'a Table)> {
        let grid = self.items[slot.place.item].grid()?;
        let table = input.test_cases[slot.test_case][slot.place.item].get(slot.place.repeat)?;
        Some((Canvas::new(grid, &self.known_at(input, slot)).ok()?, table))
    }

    /// `input` with its test case `index` replaced by the legal one that is closest to `edited`.
    fn repaired(&self, input: &Input, index: usize, edited: &TestCase) -> Option<Input> {
        let test_case =
            self.assemble(&mut Edited { format: self, edited }, &mut Rng::new(0)).ok()?;
        let mut input = input.clone();
        input.test_cases[index] = test_case;
        Some(input)
    }
}

/// Every table of an input, with the index of its test case.
fn places(input: &Input) -> impl Iterator<Item = (usize, Place)> {
    input.test_cases.iter().enumerate().flat_map(|(test_case, items)| {
        items.iter().enumerate().flat_map(move |(item, tables)| {
            (0..tables.len()).map(move |repeat| (test_case, Place { item, repeat }))
        })
    })
}

fn remove<T>(all: &mut Vec<T>, range: Range<usize>) {
    all.drain(range.start.min(all.len())..range.end.min(all.len()));
}

/// Proposes the values of an edited test case, and the plainest where it has none.
struct Edited<'a> {
    format: &'a Format,
    edited: &'a TestCase,
}

impl Source for Edited<'_> {
    fn value(&mut self, place: Place, field: usize, allowed: &Values) -> Value {
        let old = self.format.value_in(self.edited, place, field);
        old.map_or_else(|| allowed.nth(0), |value| allowed.nearest(value))
    }

    fn cells(&mut self, place: Place, canvas: &mut Canvas) -> Table {
        let old = self.edited[place.item].get(place.repeat);
        canvas.table(|(row, col)| {
            let cell = old.and_then(|table| table.get(row)?.get(col));
            cell.copied().unwrap_or_else(|| canvas.cells.nth(0))
        })
    }

    fn is_random(&self) -> bool {
        false
    }
}
