//! The format of a header `ROWS COLS` and one grid, from limits instead of a problem file.

use grid_core::{Limits, Notation};

use super::value::{Value, Words};
use super::{Expression, Field, Format, Framing, GridRule, Item, ItemKind, LineRule, Purpose, Set};

impl Format {
    pub(crate) fn of_one_grid(limits: &Limits, notation: Notation) -> Self {
        let mut words = Words::default();
        let mut written = |cell: i32| match notation.symbol(cell) {
            Some(symbol) => words.intern(&char::from(symbol).to_string()),
            None => cell.into(),
        };
        let (low, high) = limits.values.clone().into_inner();
        let cells = if notation.symbol(low).and(notation.symbol(high)).is_some() {
            Set::of_constants((low..=high).map(&mut written).map(|value| value..=value))
        } else {
            Set::of_constants([low.into()..=high.into()])
        };
        let grid = GridRule {
            rows: Expression::of_field(0),
            cols: Expression::of_field(1),
            cells,
            packed: !notation.is_spaced(),
            border: limits.empty_border.then(|| Set::of_constants([written(0)..=written(0)])),
            counts: Vec::new(),
            pins: Vec::new(),
        };

        let length = |side: &usize| Value::try_from(*side).unwrap_or(Value::MAX);
        let sides = Set::of_constants([length(limits.sides.start())..=length(limits.sides.end())]);
        let side = |name: &str, purpose| Field {
            name: name.to_owned(),
            set: sides.clone(),
            bounds: sides.bounds(),
            purpose,
        };
        let header = LineRule { fields: 0..2, distinct: Vec::new() };
        let kinds = [ItemKind::Line(header), ItemKind::Grid(Box::new(grid))];
        Self {
            framing: Framing::Once,
            items: kinds.map(|kind| Item { repeat: None, kind }).into(),
            fields: vec![side("rows", Purpose::Rows), side("columns", Purpose::Cols)],
            words,
            most_values: (*limits.sides.end() as u64).saturating_pow(2).saturating_add(2),
        }
    }
}
