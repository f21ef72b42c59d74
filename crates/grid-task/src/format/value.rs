//! Numbers and symbols as one integer type, so that every set is a list of ranges.

use std::ops::RangeInclusive;

use itertools::iproduct;

/// A number up to [`LARGEST_NUMBER`] either way. Characters and longer words lie above that.
pub type Value = i64;

pub const LARGEST_NUMBER: Value = 1_000_000_000_000_000_000;
pub const FIRST_CHARACTER: Value = 2 * LARGEST_NUMBER;
pub const FIRST_WORD: Value = 3 * LARGEST_NUMBER;

pub fn is_number(value: Value) -> bool {
    value <= LARGEST_NUMBER
}

pub fn of_character(character: char) -> Value {
    FIRST_CHARACTER + Value::from(u32::from(character))
}

/// Whether every one of these values is written as a single character.
pub fn are_characters(low: Value, high: Value) -> bool {
    (low >= 0 && high <= 9) || (low >= FIRST_CHARACTER && high < FIRST_WORD)
}

/// The number that `text` spells in the usual way: no `+`, and no leading zero.
pub fn number(text: &str) -> Option<Value> {
    let is_usual = !matches!(text.as_bytes(), [b'0', _, ..] | [b'+', ..] | [b'-', b'0' | b'+', ..]);
    let range = -LARGEST_NUMBER..=LARGEST_NUMBER;
    text.parse().ok().filter(|number| is_usual && range.contains(number))
}

/// The members of a set, in the order written. The shrinker prefers those that come first.
#[derive(Clone, Debug)]
pub struct Values(pub Vec<RangeInclusive<Value>>);

impl Values {
    pub fn new(ranges: impl IntoIterator<Item = RangeInclusive<Value>>) -> Self {
        Self(ranges.into_iter().filter(|range| !range.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.0.iter().map(length).fold(0, u64::saturating_add)
    }

    #[inline]
    pub fn contains(&self, value: Value) -> bool {
        // `any` would stop early, which causes branch mispredictions on a random grid.
        let has =
            |range: &RangeInclusive<Value>| (*range.start() <= value) & (value <= *range.end());
        self.0.iter().fold(false, |found, range| found | has(range))
    }

    /// The member at this index, or the last. The set must not be empty.
    #[inline]
    pub fn nth(&self, mut index: u64) -> Value {
        for range in &self.0 {
            if index < length(range) {
                return range.start().saturating_add_unsigned(index);
            }
            index -= length(range);
        }
        *self.0.last().expect("the set is not empty").end()
    }

    /// The index of `value`, or 0 if it is no member.
    pub fn index_of(&self, value: Value) -> u64 {
        let Some(nth) = self.0.iter().position(|range| range.contains(&value)) else { return 0 };
        let within = value.abs_diff(*self.0[nth].start());
        self.0[..nth].iter().map(length).fold(within, u64::saturating_add)
    }

    /// The member closest to `value`. The set must not be empty.
    pub fn nearest(&self, value: Value) -> Value {
        let clamped = self.0.iter().map(|range| value.clamp(*range.start(), *range.end()));
        clamped.min_by_key(|member| member.abs_diff(value)).expect("the set is not empty")
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let pairs = iproduct!(&self.0, &other.0);
        Self::new(pairs.map(|(a, b)| *a.start().max(b.start())..=*a.end().min(b.end())))
    }

    pub fn without(&self, other: &Self) -> Self {
        other.0.iter().fold(self.clone(), |rest, gap| {
            let outside = [Value::MIN..=gap.start() - 1, gap.end() + 1..=Value::MAX];
            rest.intersection(&Self::new(outside))
        })
    }
}

fn length(range: &RangeInclusive<Value>) -> u64 {
    range.end().abs_diff(*range.start()) + 1
}
