//! Works out which numbers are sizes and which are places, from how the items use them.

use super::expression::Expression;
use super::{Field, GridRule, Item, ItemKind};

/// What a field's value does to the rest of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The rows of the main grid, which is the one that can be largest.
    Rows,
    Cols,
    /// A side of another grid, such as the length of a list.
    Length,
    /// How often a grid is repeated.
    Layers,
    /// How often a line is repeated.
    Lines,
    /// A place along a side.
    Coordinate,
    Plain,
}

impl Purpose {
    pub fn is_side(self) -> bool {
        matches!(self, Self::Rows | Self::Cols | Self::Length | Self::Layers)
    }

    pub fn is_extent(self) -> bool {
        self.is_side() || self == Self::Lines
    }
}

/// A field that is used in several ways keeps the first purpose that it gets here.
pub fn assign(fields: &mut [Field], items: &[Item]) {
    let grids: Vec<&GridRule> = items.iter().filter_map(Item::grid).collect();
    if let Some((_, main)) = main_grid(fields, items) {
        mark(fields, &main.rows, Purpose::Rows);
        mark(fields, &main.cols, Purpose::Cols);
    }
    for grid in &grids {
        mark(fields, &grid.rows, Purpose::Length);
        mark(fields, &grid.cols, Purpose::Length);
    }
    for item in items {
        if let Some(repeat) = &item.repeat {
            mark(
                fields,
                repeat,
                if item.grid().is_some() { Purpose::Layers } else { Purpose::Lines },
            );
        }
    }

    // A grid that is given as a list of places has sides too: they are the places' upper ends.
    let mut unused_axes =
        if grids.is_empty() { vec![Purpose::Cols, Purpose::Rows] } else { Vec::new() };
    for item in items {
        let ItemKind::Line(line) = &item.kind else { continue };
        for field in line.fields.clone() {
            if fields[field].purpose != Purpose::Plain {
                continue;
            }
            let is_upper_end = fields.iter().any(|later| later.set.reaches_to(field));
            let is_on_a_side = (0..field)
                .any(|side| fields[side].purpose.is_side() && fields[field].set.reaches_to(side));
            if is_on_a_side {
                fields[field].purpose = Purpose::Coordinate;
            } else if is_upper_end && item.repeat.is_none() {
                fields[field].purpose = unused_axes.pop().unwrap_or(Purpose::Plain);
            }
        }
    }
}

fn mark(fields: &mut [Field], length: &Expression, purpose: Purpose) {
    for field in length.fields() {
        if fields[field].purpose == Purpose::Plain {
            fields[field].purpose = purpose;
        }
    }
}

/// The grid that an input's size refers to: the largest. A single row or column is only a list, so
/// any other grid comes before it, however long it is. Also gives its index in `items`.
pub fn main_grid<'a>(fields: &[Field], items: &'a [Item]) -> Option<(usize, &'a GridRule)> {
    let longest = |side: &Expression| side.bounds(fields).map_or(0, |bounds| bounds.high);
    let grids = items.iter().enumerate().filter_map(|(index, item)| Some((index, item.grid()?)));
    // `max_by_key` takes the last of equal grids, so reverse them to get the first.
    grids.rev().max_by_key(|(_, grid)| {
        let (rows, cols) = (longest(&grid.rows), longest(&grid.cols));
        (rows > 1 && cols > 1, rows.saturating_mul(cols))
    })
}
