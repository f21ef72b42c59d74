//! Sets of values and amounts, whose ends may depend on earlier values.

use std::ops::RangeInclusive;

use grid_core::with_plain_spaces;
use itertools::Itertools;

use super::expression::{Bounds, Expression, OPERATORS, Scope, is_name};
use super::value::{self, Value, Values};
use super::words::{ALPHABETS, Words};
use super::{Field, slips};
use crate::fault::{Excerpt, Fault};

/// Longer sets would slow every cell down, and ranges make them needless.
const MOST_WORDS: usize = 100;

#[derive(Clone, Debug)]
pub struct Set {
    ranges: Vec<Range>,
    pub offset: usize,
}

/// Both ends are included. A literal is a range of one value.
#[derive(Clone, Debug)]
struct Range {
    low: Expression,
    high: Expression,
    bounds: Bounds,
}

impl Set {
    pub fn parse(source: Excerpt<'_>, scope: &Scope, words: &mut Words) -> Result<Self, Fault> {
        if !(1..=MOST_WORDS).contains(&source.words().count()) {
            return Err(source.fault(format!(
                "expected a set of 1 to {MOST_WORDS} words, such as `1..9` or `. #`"
            )));
        }
        refuse_spaced_expression(source, scope)?;
        slips::refuse_split_numbers(source)?;
        let mut ranges = Vec::new();
        for word in source.words() {
            if let Some(alphabet) = ALPHABETS.iter().find(|alphabet| alphabet.name == word.text) {
                let [first, last] = alphabet.letters.map(char::from);
                let (low, high) = alphabet.words().into_inner();
                ranges.push(Range::of_letters(first, last, word)?);
                ranges.push(Range::of_constants(low, high, word.offset));
            } else {
                ranges.push(Range::parse(word, scope, words)?);
            }
        }
        Ok(Self { ranges, offset: source.offset })
    }

    pub fn resolve(&self, known: &[Value]) -> Values {
        let ends = |range: &Range| range.low.evaluate(known)..=range.high.evaluate(known);
        Values::new(self.ranges.iter().map(ends))
    }

    /// Its ranges, each as wide as any input can make it.
    pub fn widest(&self) -> impl Iterator<Item = RangeInclusive<Value>> {
        self.ranges.iter().map(|range| range.bounds.low..=range.bounds.high)
    }

    /// `None` if it has a symbol.
    pub fn bounds(&self) -> Option<Bounds> {
        let low = self.ranges.iter().map(|range| range.bounds.low).min()?;
        let high = self.ranges.iter().map(|range| range.bounds.high).max()?;
        value::is_number(high).then_some(Bounds { low, high })
    }

    /// Where its first word that is not a number stands.
    pub fn first_symbol(&self) -> Option<usize> {
        let symbol = self.ranges.iter().find(|range| !value::is_number(range.bounds.high))?;
        Some(symbol.low.offset)
    }

    /// Whether some upper end depends on `field`.
    pub fn reaches_to(&self, field: usize) -> bool {
        self.ranges.iter().any(|range| range.high.uses(field))
    }

    pub fn require_characters(&self) -> Result<(), Fault> {
        let is_wide = |range: &&Range| !value::are_characters(range.bounds.low, range.bounds.high);
        self.ranges.iter().find(is_wide).map_or(Ok(()), |range| {
            Err(Fault::new(range.low.offset, "a packed cell must be a single character"))
        })
    }
}

impl Range {
    fn parse(word: Excerpt<'_>, scope: &Scope, words: &mut Words) -> Result<Self, Fault> {
        let has_odd_space = with_plain_spaces(word.text.into()) != word.text.as_bytes();
        if has_odd_space
            || word
                .text
                .contains(|character: char| character.is_control() || character.is_whitespace())
        {
            return Err(word.fault(format!("`{}` has an invisible character", word.shown())));
        }
        slips::refuse_lookalikes(word)?;
        let letter = |end: Excerpt<'_>| {
            let only = end.text.chars().exactly_one().ok()?;
            (!only.is_ascii_digit() && scope.find(end.text).is_none()).then_some(only)
        };
        match word.split_once("..") {
            Some((low, high)) => match letter(low).zip(letter(high)) {
                Some((low, high)) => Self::of_letters(low, high, word),
                None => Self::of_numbers(low, high, scope),
            },
            None if is_expression(word, scope) => Self::of_numbers(word, word, scope),
            None => {
                slips::refuse_mistyped_numbers(word)?;
                let literal = words.intern(word.text);
                Ok(Self::of_constants(literal, literal, word.offset))
            }
        }
    }

    fn of_numbers(low: Excerpt<'_>, high: Excerpt<'_>, scope: &Scope) -> Result<Self, Fault> {
        let (low, high) = (Expression::parse(low, scope)?, Expression::parse(high, scope)?);
        let bounds = bounds_between(&low, &high, &scope.fields)?;
        Ok(Self { low, high, bounds })
    }

    fn of_letters(low: char, high: char, word: Excerpt<'_>) -> Result<Self, Fault> {
        if low > high {
            return Err(word.fault(EMPTY_RANGE));
        }
        // A digit among them would be read back as a number.
        if !(low..=high).all(|character| character.is_ascii_graphic() && !character.is_numeric()) {
            return Err(word.fault("a range of characters must be ASCII, with no digit in it"));
        }
        Ok(Self::of_constants(value::of_character(low), value::of_character(high), word.offset))
    }

    fn of_constants(low: Value, high: Value, offset: usize) -> Self {
        Self {
            low: Expression::constant(low, offset),
            high: Expression::constant(high, offset),
            bounds: Bounds { low, high },
        }
    }
}

/// `0..n - 1` would otherwise pass for a range and two literals.
fn refuse_spaced_expression(source: Excerpt<'_>, scope: &Scope) -> Result<(), Fault> {
    let has_name = |word: Excerpt<'_>| word.split(&['.']).any(|end| is_expression(end, scope));
    for (before, sign, after) in source.words().tuple_windows() {
        if matches!(sign.text, "+" | "-" | "*") && (has_name(before) || has_name(after)) {
            return Err(sign.fault(
                "write an expression without spaces, as in `0..n-1`; \
                 if this sign is a value, put it first or last",
            ));
        }
    }
    Ok(())
}

/// Whether a word on its own is arithmetic, such as `n` or `n-1`, and so not a literal.
fn is_expression(word: Excerpt<'_>, scope: &Scope) -> bool {
    let mut operands = word.split(&OPERATORS);
    operands.any(|operand| is_name(operand.text) && scope.find(operand.text).is_some())
}

const EMPTY_RANGE: &str = "this range is empty: it must not start above its end";

fn bounds_between(low: &Expression, high: &Expression, fields: &[Field]) -> Result<Bounds, Fault> {
    let bounds = Bounds { low: low.bounds(fields)?.low, high: high.bounds(fields)?.high };
    if bounds.low > bounds.high {
        return Err(Fault::new(low.offset, EMPTY_RANGE));
    }
    Ok(bounds)
}

/// How many of something there may be.
#[derive(Clone, Debug)]
pub struct Amount {
    pub least: Expression,
    most: Option<Expression>,
}

impl Amount {
    pub fn parse(source: Excerpt<'_>, scope: &Scope) -> Result<Self, Fault> {
        let (least, most) = source.split_once("..").unwrap_or((source, source));
        let least = Expression::parse(least, scope)?;
        if most.text.is_empty() {
            return Ok(Self { least, most: None });
        }
        let most = Expression::parse(most, scope)?;
        if bounds_between(&least, &most, &scope.fields)?.high < 0 {
            return Err(source.fault("an amount cannot be negative"));
        }
        Ok(Self { least, most: Some(most) })
    }

    /// Without an upper end, it runs to `usize::MAX`. It may be empty.
    pub fn resolve(&self, known: &[Value]) -> RangeInclusive<usize> {
        let least = self.least.length(known).unwrap_or(0);
        match self.most.as_ref().map(|most| most.length(known)) {
            None => least..=usize::MAX,
            Some(Some(most)) => least..=most,
            Some(None) => RangeInclusive::new(1, 0),
        }
    }
}

pub fn describe_amount(amount: &RangeInclusive<usize>) -> String {
    match (*amount.start(), *amount.end()) {
        (least, usize::MAX) => format!("at least {least}"),
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}
