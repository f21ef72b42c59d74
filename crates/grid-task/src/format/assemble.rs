//! Builds a legal test case of the items from values that a [`Chooser`] proposes.
//!
//! Sizes, borders, pinned cells and counts are enforced here, so that no chooser can get them wrong.

use grid_core::Rng;

use super::distinct::UsedValues;
use super::parsed::{Table, TableId, TestCase};
use super::resolved_grid::ResolvedGrid;
use super::value::{Value, Values};
use super::{Format, Framing, ItemKind, LineRule};
use crate::fault::Fault;

/// Proposes the values of a test case: at random, or from an input that has been edited.
pub trait Chooser {
    /// One of `allowed`, which is not empty, for a field of a line.
    fn value(&mut self, table: TableId, field: usize, allowed: &Values) -> Value;

    /// Cells of the grid's size, which is one of `layers`. It may tighten the grid's count rules.
    fn cells(&mut self, table: TableId, layers: usize, grid: &mut ResolvedGrid) -> Table;

    /// Whether asking again for a line can give other values.
    fn is_random(&self) -> bool;
}

impl Format {
    /// Fails if the values that `chooser` chose leave no legal way to go on.
    pub(super) fn assemble(
        &self,
        chooser: &mut dyn Chooser,
        rng: &mut Rng,
    ) -> Result<TestCase, Fault> {
        let mut known = vec![0; self.fields.len()];
        let mut test_case = TestCase::default();
        for (index, item) in self.items.iter().enumerate() {
            let repeats = match &item.repeat {
                None => 1,
                Some(repeat) => repeat
                    .length(&known)
                    .ok_or_else(|| Fault::new(repeat.offset, "this `repeat` is negative"))?,
            };
            let mut used = UsedValues::default();
            let mut tables = Vec::new();
            for repeat in 0..repeats {
                let table = TableId { item: index, repeat };
                tables.push(match &item.kind {
                    ItemKind::Line(line) => Table::line(
                        self.assemble_line(line, table, chooser, &mut known, &mut used)?,
                    ),
                    ItemKind::Grid(grid) => {
                        let mut grid = ResolvedGrid::new(grid, &known)?;
                        let mut cells = chooser.cells(table, repeats, &mut grid);
                        grid.enforce(&mut cells, rng)?;
                        cells
                    }
                });
            }
            test_case.items.push(tables);
        }
        self.require_readable(&test_case)?;
        Ok(test_case)
    }

    fn assemble_line(
        &self,
        rule: &LineRule,
        table: TableId,
        chooser: &mut dyn Chooser,
        known: &mut [Value],
        used: &mut UsedValues,
    ) -> Result<Vec<Value>, Fault> {
        // Even if only one of `used.lines + 1` possible lines is unused, this many tries fail to find it
        // less than once in 20,000.
        let tries = if chooser.is_random() { 10 * (used.lines + 10) } else { 1 };
        let first = &self.fields[rule.fields.start];
        let mut fault = Fault::new(first.set.offset, "there are too few distinct lines like this");
        // Fields whose lists were new on the last try stay as they are. Otherwise every list would
        // have to hit an unused value on the same try, which hardly happens when few are left.
        let mut kept: Vec<usize> = Vec::new();
        'tries: for _ in 0..tries {
            for field in rule.fields.clone() {
                let set = &self.fields[field].set;
                let allowed = set.resolve(known);
                if allowed.is_empty() {
                    fault = Fault::new(set.offset, "earlier values leave this set empty");
                    kept.clear();
                    continue 'tries;
                }
                if !(kept.contains(&field) && allowed.contains(known[field])) {
                    known[field] = chooser.value(table, field, &allowed);
                }
            }
            let Err(repeated) = used.add(&rule.distinct, known) else {
                return Ok(known[rule.fields.clone()].to_vec());
            };
            kept = rule.distinct.concat();
            kept.retain(|field| !repeated.iter().any(|list| list.contains(field)));
        }
        Err(fault)
    }

    /// A test case must have a value, and must not start with the line that ends the input.
    pub(super) fn require_readable(&self, test_case: &TestCase) -> Result<(), Fault> {
        if test_case.volume() == 0 {
            return Err(Fault::new(0, "a case has no value in it"));
        }
        let Framing::Until(last_line) = &self.framing else { return Ok(()) };
        let mut text = Vec::new();
        self.write_test_case(test_case, &mut text);
        if text.starts_with(format!("{last_line}\n").as_bytes()) {
            return Err(Fault::new(0, "a case starts with the line of `until`"));
        }
        Ok(())
    }
}
