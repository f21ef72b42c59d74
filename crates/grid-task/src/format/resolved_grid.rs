//! The rules of one grid with their names worked out, and how cells are brought to obey them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use grid_core::{Position, Rng};
use itertools::Itertools;

use super::parsed::Table;
use super::value::{Value, Values};
use super::{Expression, GridRule};
use crate::fault::Fault;
use crate::random;

pub struct ResolvedGrid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Values,
    pub border: Option<Values>,
    pins: BTreeMap<Position, Values>,
    pub count_rules: Vec<CountRule>,
}

/// An entry of `count`.
pub struct CountRule {
    pub values: Values,
    pub amount: RangeInclusive<usize>,
    offset: usize,
}

impl CountRule {
    /// How far `count` is from being allowed.
    fn miss(&self, count: usize) -> usize {
        self.amount.start().saturating_sub(count).max(count.saturating_sub(*self.amount.end()))
    }
}

impl ResolvedGrid {
    /// Fails if no grid can follow the values that are `known`.
    pub fn new(rule: &GridRule, known: &[Value]) -> Result<Self, Fault> {
        let side = |side: &Expression| {
            side.length(known).ok_or_else(|| Fault::new(side.offset, "a side is negative"))
        };
        let count_rules = rule.counts.iter().map(|(set, amount)| CountRule {
            values: set.resolve(known),
            amount: amount.resolve(known),
            offset: amount.least.offset,
        });
        let mut grid = Self {
            rows: side(&rule.rows)?,
            cols: side(&rule.cols)?,
            cells: rule.cells.resolve(known),
            border: rule.border.as_ref().map(|set| set.resolve(known)),
            pins: BTreeMap::new(),
            count_rules: count_rules.collect(),
        };
        if grid.cells.is_empty() || grid.border.as_ref().is_some_and(Values::is_empty) {
            return Err(Fault::new(rule.cells.offset, "a cell has no value that it can take"));
        }
        for pin in &rule.pins {
            let index = |place: &Expression, side: usize| {
                let index = place.length(known).filter(|place| (1..=side).contains(place));
                let outside = "a cell in `at` lies outside the grid; rows and columns count from 1";
                index.map(|place| place - 1).ok_or_else(|| Fault::new(place.offset, outside))
            };
            let at = (index(&pin.row, grid.rows)?, index(&pin.col, grid.cols)?);
            let mut allowed = pin.set.resolve(known);
            if let Some(also) = grid.special(at) {
                allowed = allowed.intersection(also);
            }
            if allowed.is_empty() {
                let clash = "a cell in `at` cannot also obey `border` and the rest of `at`";
                return Err(Fault::new(pin.set.offset, clash));
            }
            grid.pins.insert(at, allowed);
        }
        Ok(grid)
    }

    #[inline]
    pub fn allowed(&self, at: Position) -> &Values {
        self.special(at).unwrap_or(&self.cells)
    }

    /// The cells that `at` names.
    pub fn pinned(&self) -> impl Iterator<Item = Position> {
        self.pins.keys().copied()
    }

    /// What to call the cell in a message.
    pub fn kind(&self, at: Position) -> &'static str {
        match self.special(at) {
            None => "a cell",
            Some(_) if self.pins.contains_key(&at) => "the cell that `at` names",
            Some(_) => "a border cell",
        }
    }

    #[inline]
    fn special(&self, at @ (row, col): Position) -> Option<&Values> {
        let is_border = row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols;
        self.pins.get(&at).or(self.border.as_ref().filter(|_| is_border))
    }

    pub fn table(&self, cell: impl FnMut(Position) -> Value) -> Table {
        Table::from_fn(self.rows, self.cols, cell)
    }

    /// How many cells of `table` each count rule counts.
    pub fn tally(&self, table: &Table) -> Vec<usize> {
        let count = |rule: &CountRule| {
            table.values.iter().filter(|&&cell| rule.values.contains(cell)).count()
        };
        self.count_rules.iter().map(count).collect()
    }

    /// Changes cells until `table` obeys every rule, and leaves the other cells as they are.
    pub fn enforce(&self, table: &mut Table, rng: &mut Rng) -> Result<(), Fault> {
        for row in 0..self.rows {
            for col in 0..self.cols {
                let allowed = self.allowed((row, col));
                if !allowed.contains(table[(row, col)]) {
                    table[(row, col)] = allowed.nth(0);
                }
            }
        }
        self.meet_counts(table, rng)
    }

    /// A greedy local search: a cell changes only if that brings the counts closer to what is allowed.
    fn meet_counts(&self, table: &mut Table, rng: &mut Rng) -> Result<(), Fault> {
        let mut counts = self.tally(table);
        let cells = self.rows * self.cols;
        if self.total_miss(&counts) == 0 {
            return Ok(());
        }
        if self.count_rules.iter().all(|rule| *rule.amount.start() <= cells) {
            // A surplus is taken from the end, which keeps a shape in one piece.
            // What is missing is put in random places.
            let surplus = (0..cells).rev().map(|cell| (cell, true));
            let anywhere = random::shuffled(Rng::new(random::seed(rng)), cells);
            let classes = self.classes(&self.cells);
            for (cell, only_surplus) in surplus.chain(anywhere.map(|cell| (cell, false))) {
                let at = (cell / self.cols, cell % self.cols);
                let value = &mut table[at];
                if only_surplus && !self.is_surplus(*value, &counts) {
                    continue;
                }
                let special = self.special(at).map(|allowed| self.classes(allowed));
                self.improve(value, special.as_ref().unwrap_or(&classes), &mut counts, rng);
                if self.total_miss(&counts) == 0 {
                    return Ok(());
                }
            }
        }
        let unmet =
            self.count_rules.iter().zip(counts).max_by_key(|(rule, count)| rule.miss(*count));
        Err(Fault::new(
            unmet.map_or(0, |(rule, _)| rule.offset),
            "no grid that was tried meets this count",
        ))
    }

    fn total_miss(&self, counts: &[usize]) -> usize {
        let misses = self.count_rules.iter().zip(counts).map(|(rule, &count)| rule.miss(count));
        misses.fold(0, usize::saturating_add)
    }

    fn is_surplus(&self, value: Value, counts: &[usize]) -> bool {
        let mut count_rules = self.count_rules.iter().zip(counts);
        count_rules.any(|(rule, count)| count > rule.amount.end() && rule.values.contains(value))
    }

    /// Groups the `allowed` values that every count rule treats alike. Earlier values come first.
    fn classes(&self, allowed: &Values) -> Vec<Values> {
        let classes = self.count_rules.iter().fold(vec![allowed.clone()], |classes, rule| {
            let halves = classes
                .iter()
                .flat_map(|class| [class.without(&rule.values), class.intersection(&rule.values)]);
            halves.filter(|half| !half.is_empty()).collect()
        });
        classes.into_iter().sorted_by_key(|class| allowed.index_of(class.nth(0))).collect()
    }

    /// Moves `value` to the first of the `classes` that helps most, if any helps.
    fn improve(&self, value: &mut Value, classes: &[Values], counts: &mut [usize], rng: &mut Rng) {
        let count_with = |rule: &CountRule, count: usize, new: Value| {
            count + usize::from(rule.values.contains(new))
                - usize::from(rule.values.contains(*value))
        };
        let miss_with = |class: &&Values| {
            let count_rules = self.count_rules.iter().zip(&*counts);
            let misses =
                count_rules.map(|(rule, &count)| rule.miss(count_with(rule, count, class.nth(0))));
            misses.fold(0, usize::saturating_add)
        };
        let best = classes.iter().min_by_key(miss_with);
        let Some(class) = best.filter(|best| miss_with(best) < self.total_miss(counts)) else {
            return;
        };
        let new = class.nth(random::biased_below(rng, class.len()));
        for (rule, count) in self.count_rules.iter().zip(counts) {
            *count = count_with(rule, *count, new);
        }
        *value = new;
    }
}
