//! The description of a problem's inputs.
//!
//! `compile` turns the keys of a problem file into a [`Format`]. `read` validates text and turns it
//! into a [`ParsedInput`], and `pasted` lets it read what people paste. `assemble` builds a legal
//! `ParsedInput` from proposed values: `draw` proposes random ones, and `edit` those of an input
//! that has been cut.

mod assemble;
mod compile;
mod cursor;
mod describe;
mod distinct;
mod draw;
mod edit;
mod expression;
mod halve;
mod keys;
mod likeness;
mod maze;
mod mutate;
mod parsed;
mod pasted;
mod pattern;
mod purpose;
mod read;
mod resolved_grid;
mod set;
mod slips;
mod turn;
mod value;
mod words;

use std::ops::Range;

use grid_core::Size;

use draw::fixed_count;
pub(crate) use draw::{DrawOptions, Fullness};
pub(crate) use edit::{Cut, ValueId};
use expression::{Bounds, Expression};
pub(crate) use keys::Keys;
pub(crate) use parsed::ParsedInput;
pub(crate) use pattern::{Corner, Pair, Pattern};
use purpose::Purpose;
use set::{Amount, Set};
use value::Values;
use words::Words;

/// Which texts are legal inputs of a problem.
#[derive(Clone, Debug)]
pub struct Format {
    /// The input's lines with their names and limits, in words.
    pub description: String,
    framing: Framing,
    items: Vec<Item>,
    /// Every named value. An [`Expression`] refers to one by its index here.
    fields: Vec<Field>,
    words: Words,
    /// The most values that one test case of the items can hold.
    pub(crate) most_values: u64,
    /// If it [is free](Format::is_free): the largest size to ask its generator for, if that is known.
    pub free_size: Option<Size>,
}

/// How often the items come. Each time is one test case.
#[derive(Clone, Debug)]
enum Framing {
    Once,
    /// The input opens with the number of test cases.
    Counted(Amount),
    /// There are always this many test cases, and nothing before or after them.
    Fixed(usize),
    /// This line follows the last test case.
    Until(String),
}

#[derive(Clone, Debug)]
struct Item {
    repeat: Option<Expression>,
    kind: ItemKind,
}

impl Item {
    fn grid(&self) -> Option<&GridRule> {
        match &self.kind {
            ItemKind::Grid(grid) => Some(grid),
            ItemKind::Line(_) => None,
        }
    }

    fn has_distinct(&self) -> bool {
        matches!(&self.kind, ItemKind::Line(line) if !line.distinct.is_empty())
    }
}

#[derive(Clone, Debug)]
enum ItemKind {
    Line(LineRule),
    Grid(Box<GridRule>),
}

#[derive(Clone, Debug)]
struct LineRule {
    fields: Range<usize>,
    /// Lists of fields. No two of the repeated lines may be equal in all the fields of one list.
    distinct: Vec<Vec<usize>>,
}

#[derive(Clone, Debug)]
struct GridRule {
    rows: Expression,
    cols: Expression,
    cells: Set,
    packed: bool,
    border: Option<Set>,
    counts: Vec<(Set, Amount)>,
    pins: Vec<Pin>,
}

impl GridRule {
    /// The sets that its cells come from.
    fn sets(&self) -> impl Iterator<Item = &Set> {
        let pinned = self.pins.iter().map(|pin| &pin.set);
        [&self.cells].into_iter().chain(&self.border).chain(pinned)
    }

    /// Whether every cell is one character, so that a row means the same packed or spaced.
    fn has_character_cells(&self) -> bool {
        self.sets().all(|set| set.require_characters().is_ok())
    }
}

/// An entry of `at`. Its row and column count from 1.
#[derive(Clone, Debug)]
struct Pin {
    row: Expression,
    col: Expression,
    set: Set,
}

#[derive(Clone, Debug)]
struct Field {
    name: String,
    set: Set,
    /// `None` if it may be a symbol.
    bounds: Option<Bounds>,
    purpose: Purpose,
}

impl Format {
    /// Whether it has no `[[input]]`, so that any text is legal and only a generator can make one.
    pub fn is_free(&self) -> bool {
        self.items.is_empty()
    }

    /// The fewest rows and the fewest columns that an input can have.
    pub fn smallest(&self) -> Size {
        self.extreme_size(|bounds| bounds.low)
    }

    /// The most rows and the most columns that an input can have.
    pub fn largest(&self) -> Size {
        self.free_size.unwrap_or_else(|| self.extreme_size(|bounds| bounds.high))
    }

    /// Whether an input can hold several test cases.
    pub fn allows_several_cases(&self) -> bool {
        !matches!(self.framing, Framing::Once)
    }

    /// Whether some grid has an exact count of a value, as a maze has one start.
    pub(crate) fn has_fixed_cells(&self) -> bool {
        let known = vec![0; self.fields.len()];
        let mut amounts = self.grids().flat_map(|grid| &grid.counts);
        amounts.any(|(_, amount)| fixed_count(&amount.resolve(&known)).is_some())
    }

    /// How many different values most cells can have, in the grid that has most. 0 without a grid.
    pub(crate) fn cell_choices(&self) -> u64 {
        let highest = self.fields.iter().map(|field| field.bounds.map_or(0, |bounds| bounds.high));
        let known: Vec<_> = highest.collect();
        let choices = |grid: &GridRule| {
            let counted = grid
                .counts
                .iter()
                .filter(|(_, amount)| fixed_count(&amount.resolve(&known)).is_some());
            counted
                .fold(grid.cells.resolve(&known), |rest, (set, _)| {
                    rest.without(&set.resolve(&known))
                })
                .len()
        };
        self.grids().map(choices).max().unwrap_or(0)
    }

    /// Whether an input has numbers beside its sizes and cells, such as a count of rounds.
    pub(crate) fn has_parameters(&self) -> bool {
        self.fields.iter().any(|field| !field.purpose.is_side())
    }

    /// Whether one number gives both sides of the grid.
    pub(crate) fn is_square(&self) -> bool {
        let has = |purpose| self.fields.iter().any(|field| field.purpose == purpose);
        has(Purpose::Rows) && !has(Purpose::Cols)
    }

    fn extreme_size(&self, end: fn(Bounds) -> i64) -> Size {
        // Without a grid, a side is only the range of some coordinates, and may be huge.
        const LONGEST: usize = 30_000;
        let side = |purpose: Purpose| {
            let field = self.fields.iter().position(|field| field.purpose == purpose)?;
            let length = match self.side_expression(field) {
                Some(expression) => expression.bounds(&self.fields).ok(),
                None => self.fields[field].bounds,
            };
            Some(usize::try_from(end(length?)).unwrap_or(1).max(1))
        };
        let fixed = |side: &Expression| {
            let bounds =
                side.bounds(&self.fields).ok().filter(|_| side.fields().next().is_none())?;
            usize::try_from(bounds.low).ok().filter(|&length| length > 0)
        };
        let main_grid = purpose::main_grid(&self.fields, &self.items).map(|(_, grid)| grid);
        let rows = side(Purpose::Rows).or_else(|| fixed(&main_grid?.rows));
        let cols = side(Purpose::Cols).or_else(|| fixed(&main_grid?.cols)).or(rows).unwrap_or(1);
        let rows = rows.unwrap_or(1);
        let capped = Size::new(rows.min(LONGEST), cols.min(LONGEST));
        Size::new(rows, cols).or(capped).expect("30,000 squared is a size")
    }

    /// The side of a grid that `field` decides, such as `2*n+1` for `n`.
    fn side_expression(&self, field: usize) -> Option<&Expression> {
        let mut sides = self.grids().flat_map(|grid| [&grid.rows, &grid.cols]);
        sides.find(|side| side.uses(field) && side.fields().all(|used| used == field))
    }

    /// Every value that `item` can have in some input.
    fn values_of(&self, item: &Item) -> Values {
        match &item.kind {
            ItemKind::Grid(grid) => Values::new(grid.sets().flat_map(Set::widest)),
            ItemKind::Line(line) => {
                let fields = &self.fields[line.fields.clone()];
                Values::new(fields.iter().flat_map(|field| field.set.widest()))
            }
        }
    }

    fn grids(&self) -> impl Iterator<Item = &GridRule> {
        self.items.iter().filter_map(Item::grid)
    }
}
