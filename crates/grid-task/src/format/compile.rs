//! Turns the keys of a problem file into a [`Format`], and checks all that needs no input.

use std::ops::Range;

use itertools::Itertools;
use toml::Spanned;

use super::describe::describe;
use super::expression::{Bounds, Expression, Scope, is_name};
use super::keys::{ItemKeys, Keys, Text};
use super::set::{Amount, Set};
use super::words::Words;
use super::{
    Field, Format, Framing, GridRule, Item, ItemKind, LineRule, Pin, Purpose, purpose, slips,
};
use crate::fault::{Excerpt, Fault};

/// The most numbers and cells that one test case, and the smallest input, may hold.
const MOST_VALUES: u64 = 10_000_000;

fn excerpt(text: &Text) -> Excerpt<'_> {
    // A key may stand without quotes.
    let quote = usize::from(text.span().len() > text.get_ref().len());
    Excerpt { text: text.get_ref(), offset: text.span().start + quote }
}

fn start<T>(key: Option<&Spanned<T>>) -> Option<usize> {
    key.map(|value| value.span().start)
}

impl Format {
    /// Builds the format from the keys. Returns it with any warnings.
    pub(crate) fn compile(file: &Keys) -> Result<(Self, Vec<Fault>), Fault> {
        let framing = framing(file)?;
        let mut compiler = Compiler::default();
        let mut items = Vec::new();
        let mut values = 0_u64;
        let mut fewest_values = 0_u64;
        for keys in &file.input {
            let item = compiler.item(keys.get_ref(), keys.span().start)?;
            values = values.saturating_add(compiler.values(&item, |bounds| bounds.high)?);
            fewest_values =
                fewest_values.saturating_add(compiler.values(&item, |bounds| bounds.low)?);
            if values > MOST_VALUES {
                let message = format!(
                    "with this item a test case can have {values} values; the limit is {MOST_VALUES}"
                );
                return Err(Fault::new(keys.span().start, message));
            }
            items.push(item);
        }
        let Compiler { scope: Scope { mut fields, .. }, words, warnings } = compiler;
        purpose::assign(&mut fields, &items);
        let description = describe(file);
        let format = Self {
            description,
            framing,
            items,
            fields,
            words,
            most_values: values,
            free_size: None,
        };

        let smallest_input = fewest_values.saturating_mul(*format.test_cases().start() as u64);
        if let Some(cases) = &file.cases
            && smallest_input > MOST_VALUES
        {
            return Err(excerpt(cases).fault(format!(
                "with this many cases the smallest input has {smallest_input} values; \
                 the limit is {MOST_VALUES}"
            )));
        }
        if let Some(count) = &file.fixed_cases
            && values.saturating_mul(*count.get_ref() as u64) > MOST_VALUES
        {
            let message =
                format!("with this many cases an input can have over {MOST_VALUES} values");
            return Err(Fault::new(count.span().start, message));
        }
        Ok((format, warnings))
    }
}

fn framing(keys: &Keys) -> Result<Framing, Fault> {
    /// The highest minimum that `cases` may have: every generated input needs that many.
    const MOST_REQUIRED: usize = 10_000;
    if let Some(count) = &keys.fixed_cases {
        let fault = |message: &str| Err(Fault::new(count.span().start, message));
        if keys.cases.is_some() || keys.until.is_some() {
            return fault("`fixed_cases` cannot be given with `cases` or `until`");
        }
        if !(1..=MOST_REQUIRED).contains(count.get_ref()) {
            return fault(&format!("expected a number from 1 to {MOST_REQUIRED}"));
        }
        return Ok(Framing::Fixed(*count.get_ref()));
    }
    match (keys.cases.as_ref().map(excerpt), keys.until.as_ref().map(excerpt)) {
        (None, None) => Ok(Framing::Once),
        (Some(_), Some(until)) => Err(until.fault("`cases` and `until` cannot both be given")),
        (Some(cases), None) => {
            let amount = Amount::parse(cases, &Scope::default())?;
            let (least, most) = amount.resolve(&[]).into_inner();
            if most == 0 || least > MOST_REQUIRED {
                let message = format!("`cases` must allow some number from 1 to {MOST_REQUIRED}");
                return Err(cases.fault(message));
            }
            Ok(Framing::Counted(amount))
        }
        (None, Some(until)) => {
            if until.text.trim().is_empty() || until.text.contains(char::is_control) {
                return Err(until.fault("expected the last line of an input, such as `0 0`"));
            }
            until.words().try_for_each(slips::refuse_lookalikes)?;
            Ok(Framing::Until(until.text.split_ascii_whitespace().join(" ")))
        }
    }
}

#[derive(Default)]
struct Compiler {
    scope: Scope,
    words: Words,
    warnings: Vec<Fault>,
}

impl Compiler {
    fn item(&mut self, keys: &ItemKeys, offset: usize) -> Result<Item, Fault> {
        let repeat = keys.repeat.as_ref().map(|text| self.length(text)).transpose()?;
        let kind = match (&keys.line, &keys.grid) {
            (Some(line), None) => ItemKind::Line(self.line(line, keys)?),
            (None, Some(grid)) => ItemKind::Grid(Box::new(self.grid(grid, keys)?)),
            _ => return Err(Fault::new(offset, "an item needs either `line` or `grid`")),
        };
        Ok(Item { repeat, kind })
    }

    fn line(&mut self, line: &Spanned<Vec<Text>>, keys: &ItemKeys) -> Result<LineRule, Fault> {
        let grid_keys = [
            start(keys.cells.as_ref()),
            start(keys.packed.as_ref()),
            start(keys.border.as_ref()),
            start(keys.count.as_ref()),
            start(keys.at.as_ref()),
        ];
        if let Some(offset) = grid_keys.into_iter().flatten().min() {
            return Err(Fault::new(offset, "this key is for a `grid`, but the item is a `line`"));
        }
        if line.get_ref().is_empty() {
            return Err(Fault::new(line.span().start, "a line needs at least one value"));
        }
        let first = self.scope.fields.len();
        for entry in line.get_ref() {
            self.declare(excerpt(entry))?;
        }
        let fields = first..self.scope.fields.len();

        let distinct = self.distinct(keys, &fields)?;
        if keys.repeat.is_some() {
            self.scope.visible.retain(|field| !fields.contains(field));
        }
        Ok(LineRule { fields, distinct })
    }

    /// The lists of `distinct`, as indices of the line's `fields`.
    fn distinct(&self, keys: &ItemKeys, fields: &Range<usize>) -> Result<Vec<Vec<usize>>, Fault> {
        let fault = |message: &str| Fault::new(start(keys.distinct.as_ref()).unwrap_or(0), message);
        if keys.distinct_lists().iter().any(Vec::is_empty) {
            return Err(fault("each of these lists needs a name"));
        }
        let field_of = |name: &String| match self.scope.find(name).filter(|at| fields.contains(at))
        {
            Some(_) if keys.repeat.is_none() => Err(fault("`distinct` needs `repeat`")),
            Some(field) => Ok(field),
            None => Err(fault(&format!("this line has no name `{}`", name.escape_debug()))),
        };
        keys.distinct_lists().iter().map(|list| list.iter().map(field_of).collect()).collect()
    }

    fn declare(&mut self, entry: Excerpt<'_>) -> Result<(), Fault> {
        let Some((name, set)) = entry.split_once(" ").filter(|(name, _)| is_name(name.text)) else {
            return Err(entry.fault("expected a name and then its values, such as `rows 1..100`"));
        };
        if self.scope.find(name.text).is_some() {
            return Err(name.fault(format!("the name `{}` is taken", name.shown())));
        }
        let set = self.set(set)?;
        self.scope.visible.push(self.scope.fields.len());
        let bounds = set.bounds();
        self.scope.fields.push(Field {
            name: name.text.to_owned(),
            set,
            bounds,
            purpose: Purpose::Plain,
        });
        Ok(())
    }

    fn grid(&mut self, grid: &Spanned<Vec<Text>>, keys: &ItemKeys) -> Result<GridRule, Fault> {
        if let Some(offset) = start(keys.distinct.as_ref()) {
            return Err(Fault::new(offset, "this key is for a `line`, but the item is a `grid`"));
        }
        let [rows, cols] = &grid.get_ref()[..] else {
            return Err(Fault::new(grid.span().start, r#"expected ["ROWS", "COLS"]"#));
        };
        let Some(cells) = &keys.cells else {
            return Err(Fault::new(grid.span().start, r#"a grid needs `cells`, such as "0 1""#));
        };
        let mut rule = GridRule {
            rows: self.length(rows)?,
            cols: self.length(cols)?,
            cells: self.set(excerpt(cells))?,
            packed: keys.packed.as_ref().is_some_and(|packed| *packed.get_ref()),
            border: keys.border.as_ref().map(|set| self.set(excerpt(set))).transpose()?,
            counts: Vec::new(),
            pins: Vec::new(),
        };
        for (set, amount) in keys.count.iter().flat_map(Spanned::get_ref) {
            rule.counts
                .push((self.set(excerpt(set))?, Amount::parse(excerpt(amount), &self.scope)?));
        }
        for (place, set) in keys.at.iter().flat_map(Spanned::get_ref) {
            let Some((row, col)) = excerpt(place).words().collect_tuple() else {
                return Err(excerpt(place).fault(r#"expected "ROW COL", counted from 1"#));
            };
            rule.pins.push(Pin {
                row: Expression::parse(row, &self.scope)?,
                col: Expression::parse(col, &self.scope)?,
                set: self.set(excerpt(set))?,
            });
        }
        if rule.packed {
            rule.sets().try_for_each(Set::require_characters)?;
        }
        Ok(rule)
    }

    fn set(&mut self, source: Excerpt<'_>) -> Result<Set, Fault> {
        self.warnings.extend(slips::find(source, &self.scope));
        Set::parse(source, &self.scope, &mut self.words)
    }

    fn length(&self, text: &Text) -> Result<Expression, Fault> {
        let length = Expression::parse(excerpt(text), &self.scope)?;
        if length.bounds(&self.scope.fields)?.high < 1 {
            return Err(excerpt(text).fault("this is never 1 or more"));
        }
        Ok(length)
    }

    /// How many values an item has when every length is at this `end` of its bounds.
    fn values(&self, item: &Item, end: fn(Bounds) -> i64) -> Result<u64, Fault> {
        let length = |length: &Expression| {
            Ok(u64::try_from(end(length.bounds(&self.scope.fields)?)).unwrap_or(0))
        };
        let each = match &item.kind {
            ItemKind::Line(line) => line.fields.len() as u64,
            ItemKind::Grid(grid) => length(&grid.rows)?.saturating_mul(length(&grid.cols)?),
        };
        Ok(item.repeat.as_ref().map_or(Ok(1), length)?.saturating_mul(each))
    }
}
