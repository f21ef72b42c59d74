//! The generator: random legal inputs of about a wanted size.

use std::ops::RangeInclusive;

use grid_core::{Rng, Size};

use super::assemble::{Place, Source};
use super::canvas::Canvas;
use super::input::{Input, Table, TestCase};
use super::value::{Value, Values};
use super::{Format, Framing, Pattern, Role};
use crate::fault::Fault;
use crate::random::{self, below, biased_below};

/// What one test case should look like.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Sides that the format does not allow become the nearest that it does.
    pub size: Size,
    pub pattern: Pattern,
    /// Whether lists, layers and other numbers go to their limits too. The size cannot tell,
    /// because a format may have only one.
    pub is_full_size: bool,
}

impl Recipe {
    pub fn noise(size: Size) -> Self {
        Self { size, pattern: Pattern::Noise, is_full_size: false }
    }
}

/// A value of which a grid may hold at most this many is placed, not drawn.
const RARE: usize = 20;

/// The longest side, or list, of a small input.
const SMALL_SIDE: usize = 24;

impl Format {
    /// An input with a test case for each recipe, and smallest ones after those if it needs more.
    pub(crate) fn draw(&self, recipes: &[Recipe], rng: &mut Rng) -> Result<Input, Fault> {
        let (least, most) = self.test_cases().into_inner();
        let mut recipes = recipes.to_vec();
        recipes.resize(recipes.len().clamp(least, most), Recipe::noise(self.smallest()));
        let mut last_met = recipes[0];
        let mut test_cases = vec![self.draw_test_case(last_met, rng)?];
        for &recipe in &recipes[1..] {
            if let Ok(test_case) = self.draw_test_case(recipe, rng) {
                test_cases.push(test_case);
                last_met = recipe;
            } else {
                test_cases.push(self.draw_test_case(last_met, rng)?);
            }
        }
        Ok(Input { test_cases })
    }

    /// How many test cases a generated input may have.
    pub(super) fn test_cases(&self) -> RangeInclusive<usize> {
        match &self.framing {
            Framing::Once => 1..=1,
            Framing::Counted(amount) => {
                let (least, most) = amount.resolve(&[]).into_inner();
                least.max(1)..=most
            }
            Framing::Until(_) => 1..=usize::MAX,
        }
    }

    /// An early number can rule out all that follows it, so this takes several tries.
    fn draw_test_case(&self, recipe: Recipe, rng: &mut Rng) -> Result<TestCase, Fault> {
        let values =
            if recipe.is_full_size { self.most_values } else { recipe.size.cells() as u64 };
        let retries = (2_000_000 / values.max(1)).clamp(1, 30);
        let mut attempt = |is_retry: bool| {
            let own_rng = Rng::new(random::seed(rng));
            self.assemble(&mut Drawing { format: self, recipe, is_retry, rng: own_rng }, rng)
        };
        let mut drawn = attempt(false);
        for _ in 0..retries {
            if drawn.is_ok() {
                break;
            }
            drawn = attempt(true);
        }
        drawn
    }

    /// Finds the rule that stands in the way, if no input can be drawn at any size.
    pub(crate) fn require_some_input(&self) -> Result<(), Fault> {
        let (smallest, largest) = (self.smallest(), self.largest());
        let mut rng = Rng::new(0);
        for growth in [0, 1, 4, 16] {
            let rows = (smallest.rows() + growth).min(largest.rows());
            let cols = (smallest.cols() + growth).min(largest.cols());
            let recipe = Recipe::noise(Size::new(rows, cols).unwrap_or(largest));
            if self.draw_test_case(recipe, &mut rng).is_ok() {
                return Ok(());
            }
        }
        let full = Recipe { is_full_size: true, ..Recipe::noise(largest) };
        self.draw_test_case(full, &mut rng).map(drop)
    }
}

struct Drawing<'a> {
    format: &'a Format,
    recipe: Recipe,
    /// The first try failed, perhaps because the pattern asked for too many lines.
    is_retry: bool,
    rng: Rng,
}

impl Drawing<'_> {
    /// The value for `field` that makes a side about `length` long.
    fn side(&self, field: usize, length: usize, allowed: &Values) -> Value {
        let length = Value::try_from(length).unwrap_or(Value::MAX);
        let Some(side) = self.format.side_expression(field) else {
            return allowed.nearest(if self.recipe.is_full_size { Value::MAX } else { length });
        };
        // Exact for a side such as `n` or `2*n+1`, which grows by the same step every time.
        let side_for = |value: Value| side.evaluate(&vec![value; field + 1]);
        let step = side_for(1).saturating_sub(side_for(0)).max(1);
        allowed.nearest(length.saturating_sub(side_for(0)) / step)
    }

    /// The rank of a number of repeated lines, among `choices`.
    fn lines(&mut self, choices: u64) -> u64 {
        let room = self.recipe.size.cells().max(SMALL_SIDE) as u64;
        let choices = if self.recipe.is_full_size { choices } else { choices.min(room) };
        match self.recipe.pattern.coverage() {
            Some(percent) if !self.is_retry => (choices - 1) * u64::from(percent) / 100,
            _ => self.often_few(choices),
        }
    }

    /// A rank below `choices`. Half of the time it is one of the first five.
    fn often_few(&mut self, choices: u64) -> u64 {
        let choices = if self.rng.percent(50) { choices.min(5) } else { choices };
        below(&mut self.rng, choices)
    }
}

impl Source for Drawing<'_> {
    fn value(&mut self, place: Place, field: usize, allowed: &Values) -> Value {
        let size = self.recipe.size;
        let choices = allowed.len();
        let is_distinct = self.format.items[place.item].has_distinct();
        let rank = match self.format.fields[field].role {
            Role::Rows => return self.side(field, size.rows(), allowed),
            Role::Cols => return self.side(field, size.cols(), allowed),
            Role::Layers | Role::Length if self.recipe.is_full_size => u64::MAX,
            // In proportion, so that the sizes below the largest lead up to it.
            Role::Layers | Role::Length if size.rows() > SMALL_SIDE => {
                choices.saturating_mul(size.rows() as u64) / self.format.largest().rows() as u64
            }
            Role::Layers => below(&mut self.rng, size.rows().clamp(3, 5) as u64),
            Role::Length => self.often_few(choices.min(SMALL_SIDE as u64)),
            Role::Lines => self.lines(choices),
            Role::Coordinate => below(&mut self.rng, choices),
            Role::Plain if is_distinct => below(&mut self.rng, choices),
            Role::Plain if self.recipe.is_full_size && self.rng.percent(40) => u64::MAX,
            Role::Plain => biased_below(&mut self.rng, choices),
        };
        allowed.nth(rank)
    }

    fn cells(&mut self, _: Place, canvas: &mut Canvas) -> Table {
        let room = canvas.rows * canvas.cols / 4;
        let mut common = canvas.cells.clone();
        for quota in canvas.quotas.iter_mut().filter(|quota| *quota.amount.end() <= RARE) {
            common = common.without(&quota.values);
            let (least, most) = quota.amount.clone().into_inner();
            if !self.is_retry && least <= most {
                quota.amount = self.rng.index(least..=room.clamp(least, most))..=most;
            }
        }
        let values = if common.is_empty() { &canvas.cells } else { &common };
        self.recipe.pattern.paint(canvas, values, &mut self.rng)
    }

    fn is_random(&self) -> bool {
        true
    }
}
