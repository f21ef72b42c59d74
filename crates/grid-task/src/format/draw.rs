//! The generator: random legal inputs of about a wanted size.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use grid_core::{Rng, Size};

use super::assemble::Chooser;
use super::maze::Maze;
use super::parsed::{ParsedInput, Table, TableId, TestCase};
use super::pattern::Canvas;
use super::resolved_grid::ResolvedGrid;
use super::value::{Value, Values};
use super::{Format, Framing, Item, Pattern, Purpose};
use crate::fault::Fault;
use crate::random::{self, below, biased_below};

/// What one test case should look like.
#[derive(Clone, Copy, Debug)]
pub struct DrawOptions {
    /// Sides that the format does not allow become the nearest that it does.
    pub size: Size,
    pub pattern: Pattern,
    /// Separate from `size`, because a format may allow only one size.
    pub fullness: Fullness,
    /// Whether cells of a fixed count go in opposite corners, and not anywhere.
    pub uses_corners: bool,
}

/// How far the lists, the layers and the other numbers of an input go towards their limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fullness {
    Small,
    /// All layers. A list has any length, and a number is often at its limit.
    Large,
    /// Every list is as long as it may be, too. A number outside a list is at either limit.
    LongLists,
    /// Every such number is at its upper limit. It may be a count of rounds or seconds.
    AtTheLimits,
}

impl DrawOptions {
    pub fn noise(size: Size) -> Self {
        Self { size, pattern: Pattern::Noise, fullness: Fullness::Small, uses_corners: false }
    }

    fn is_full_size(self) -> bool {
        self.fullness >= Fullness::Large
    }
}

/// If a grid may hold at most this many of a value, the value is put in chosen cells. It is not
/// drawn at random for each cell.
const RARE: usize = 20;

/// The longest side, or list, of a small input.
const SMALL_SIDE: usize = 24;

/// As an index, this picks the last value of any set.
const LAST: u64 = u64::MAX;

impl Format {
    /// An input with a test case for each of `all_options`. If the format needs more test cases,
    /// the rest have the smallest size. If their number is fixed, the options repeat instead.
    pub(crate) fn draw(
        &self,
        all_options: &[DrawOptions],
        rng: &mut Rng,
    ) -> Result<ParsedInput, Fault> {
        let (least, most) = self.test_cases().into_inner();
        let mut all_options = match self.framing {
            Framing::Fixed(count) => all_options.iter().copied().cycle().take(count).collect(),
            _ => all_options.to_vec(),
        };
        all_options
            .resize(all_options.len().clamp(least, most), DrawOptions::noise(self.smallest()));
        let mut last_met = all_options[0];
        let mut test_cases = vec![self.draw_test_case(last_met, rng)?];
        for &options in &all_options[1..] {
            let drawn = self.draw_test_case(options, rng).inspect(|_| last_met = options);
            test_cases.push(drawn.or_else(|_| self.draw_test_case(last_met, rng))?);
        }
        Ok(ParsedInput { test_cases })
    }

    /// How many test cases a generated input may have.
    pub(super) fn test_cases(&self) -> RangeInclusive<usize> {
        match &self.framing {
            Framing::Once => 1..=1,
            Framing::Counted(amount) => {
                let (least, most) = amount.resolve(&[]).into_inner();
                least.max(1)..=most
            }
            Framing::Fixed(count) => *count..=*count,
            Framing::Until(_) => 1..=usize::MAX,
        }
    }

    /// Tries again, because an early number can leave no legal choice for later ones: 30 times, or
    /// as often as two million values allow, so that a large input is soon given up.
    fn draw_test_case(&self, options: DrawOptions, rng: &mut Rng) -> Result<TestCase, Fault> {
        let values =
            if options.is_full_size() { self.most_values } else { options.size.cells() as u64 };
        let retries = (2_000_000 / values.max(1)).clamp(1, 30);
        let mut attempt = |failures: u64| {
            let own_rng = Rng::new(random::seed(rng));
            let mut chooser =
                RandomChooser { format: self, options, failures, rng: own_rng, maze: None };
            self.assemble(&mut chooser, rng)
        };
        (1..=retries).fold(attempt(0), |drawn, failures| drawn.or_else(|_| attempt(failures)))
    }

    /// Finds the rule that stands in the way, if no input can be drawn at any size.
    pub(crate) fn require_some_input(&self) -> Result<(), Fault> {
        let (smallest, largest) = (self.smallest(), self.largest());
        let mut rng = Rng::new(0);
        for growth in [0, 1, 4, 16] {
            let rows = (smallest.rows() + growth).min(largest.rows());
            let cols = (smallest.cols() + growth).min(largest.cols());
            let options = DrawOptions::noise(Size::new(rows, cols).unwrap_or(largest));
            if self.draw_test_case(options, &mut rng).is_ok() {
                return Ok(());
            }
        }
        let full = DrawOptions { fullness: Fullness::Large, ..DrawOptions::noise(largest) };
        self.draw_test_case(full, &mut rng).map(drop)
    }
}

struct RandomChooser<'a> {
    format: &'a Format,
    options: DrawOptions,
    /// How many tries have failed, perhaps because they asked for too many lines.
    failures: u64,
    rng: Rng,
    maze: Option<Maze>,
}

impl RandomChooser<'_> {
    /// The value for `field` that makes a side about `length` long.
    fn side(&self, field: usize, length: usize, allowed: &Values) -> Value {
        let length = Value::try_from(length).unwrap_or(Value::MAX);
        let Some(side) = self.format.side_expression(field) else {
            // A side that is only the range of some coordinates may go beyond the largest `Size`.
            let is_largest =
                self.options.is_full_size() && self.options.size == self.format.largest();
            return allowed.nearest(if is_largest { Value::MAX } else { length });
        };
        let side_for = |value: Value| side.evaluate(&vec![value; field + 1]);
        // A binary search for the largest value whose side is not too long.
        let mut value = 0;
        for step in (0..32).rev().map(|bit| 1 << bit) {
            if side_for(value + step) <= length {
                value += step;
            }
        }
        allowed.nearest(value)
    }

    /// Chooses how often a line is repeated, as an index below `choices`.
    fn lines(&mut self, choices: u64) -> u64 {
        let room = self.options.size.cells().max(SMALL_SIDE) as u64;
        let choices = if self.options.is_full_size() { choices } else { choices.min(room) };
        let coverage = self.options.pattern.coverage();
        if self.options.fullness >= Fullness::LongLists {
            // Without a grid, the lines list the filled cells, so the pattern decides how many.
            let has_grid = self.format.grids().next().is_some();
            let percent = coverage.filter(|_| !has_grid).unwrap_or(100);
            return ((choices - 1) * u64::from(percent) / 100) >> self.failures;
        }
        match coverage {
            Some(percent) if self.failures == 0 => (choices - 1) * u64::from(percent) / 100,
            _ => self.often_few(choices),
        }
    }

    /// The index for the layers or the length of a list, in step with the rows. `None` if the input
    /// is small.
    fn scaled(&self, choices: u64) -> Option<u64> {
        let rows = self.options.size.rows();
        if self.options.is_full_size() {
            return Some(LAST);
        }
        let most_rows = || self.format.largest().rows() as u64;
        (rows > SMALL_SIDE).then(|| choices.saturating_mul(rows as u64) / most_rows())
    }

    /// The index for a number of `item` that is neither a size nor a place.
    fn plain(&mut self, item: &Item, choices: u64) -> u64 {
        if item.has_distinct() {
            // Favouring some values would only repeat them.
            return below(&mut self.rng, choices);
        }
        let is_at_a_limit = self.options.fullness >= Fullness::LongLists && item.repeat.is_none();
        if is_at_a_limit {
            let is_lowest = self.options.fullness == Fullness::LongLists && self.rng.percent(50);
            return if is_lowest { 0 } else { LAST };
        }
        let is_highest = self.options.is_full_size() && self.rng.percent(40);
        if is_highest { LAST } else { biased_below(&mut self.rng, choices) }
    }

    /// An index below `choices`. Half of the time it is one of the first five.
    fn often_few(&mut self, choices: u64) -> u64 {
        let choices = if self.rng.percent(50) { choices.min(5) } else { choices };
        below(&mut self.rng, choices)
    }
}

impl Chooser for RandomChooser<'_> {
    fn value(&mut self, table: TableId, field: usize, allowed: &Values) -> Value {
        let size = self.options.size;
        let choices = allowed.len();
        let index = match self.format.fields[field].purpose {
            Purpose::Rows => return self.side(field, size.rows(), allowed),
            Purpose::Cols => return self.side(field, size.cols(), allowed),
            // A small input has 5 layers at most, and 3 if it has few rows.
            Purpose::Layers => self
                .scaled(choices)
                .unwrap_or_else(|| below(&mut self.rng, size.rows().clamp(3, 5) as u64)),
            Purpose::Length => self
                .scaled(choices)
                .unwrap_or_else(|| self.often_few(choices.min(SMALL_SIDE as u64))),
            Purpose::Lines => self.lines(choices),
            Purpose::Coordinate => below(&mut self.rng, choices),
            Purpose::Plain => self.plain(&self.format.items[table.item], choices),
        };
        allowed.nth(index)
    }

    fn cells(&mut self, id: TableId, layers: usize, grid: &mut ResolvedGrid) -> Table {
        let fixed =
            grid.count_rules.iter().filter(|rule| !rule.values.is_empty()).flat_map(|rule| {
                repeat_n(rule.values.nth(0), fixed_count(&rule.amount).unwrap_or(0))
            });
        let fixed: Vec<Value> = fixed.collect();
        // Rare values take a quarter of the cells at most, to leave room between them.
        let room = grid.rows * grid.cols / 4;
        let mut common = grid.cells.clone();
        for rule in grid.count_rules.iter_mut().filter(|rule| *rule.amount.end() <= RARE) {
            common = common.without(&rule.values);
            let (least, most) = rule.amount.clone().into_inner();
            if self.failures == 0 && least <= most {
                let fitting = room.clamp(least, most);
                let is_longest = self.options.fullness >= Fullness::LongLists;
                let wanted = if is_longest { fitting } else { self.rng.index(least..=fitting) };
                rule.amount = wanted..=most;
            }
        }
        let values = if common.is_empty() { &grid.cells } else { &common };
        let mut canvas = Canvas {
            grid,
            values,
            counted: &fixed,
            layer: id.repeat,
            layers,
            maze: &mut self.maze,
        };
        let mut table = self.options.pattern.paint(&mut canvas, &mut self.rng);
        if self.options.uses_corners {
            put_in_corners(grid, fixed, &mut table);
        }
        table
    }

    fn is_random(&self) -> bool {
        true
    }
}

/// The count, if it is exact and the corners could hold that many.
pub(super) fn fixed_count(amount: &RangeInclusive<usize>) -> Option<usize> {
    Some(*amount.start()).filter(|count| count == amount.end() && (1..=4).contains(count))
}

/// Puts `values` in the grid's corners, or just inside them if the grid has a `border` rule.
fn put_in_corners(grid: &ResolvedGrid, values: Vec<Value>, table: &mut Table) {
    let first = usize::from(grid.border.is_some());
    if grid.rows.min(grid.cols) <= 2 * first {
        return;
    }
    let last_row = grid.rows - 1 - first;
    let last_col = grid.cols - 1 - first;
    let corners = [(first, first), (last_row, last_col), (first, last_col), (last_row, first)];
    for (corner, value) in corners.into_iter().zip(values) {
        table[corner] = value;
    }
}
