//! Numbers and symbols as one integer type, so that every set is a list of ranges.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::letters::{ALPHABETS, Speller};

/// A number up to [`LARGEST_NUMBER`] either way. Characters and longer words lie above that.
pub type Value = i64;

pub const LARGEST_NUMBER: Value = 1_000_000_000_000_000_000;
const FIRST_CHARACTER: Value = 2 * LARGEST_NUMBER;
const FIRST_WORD: Value = 3 * LARGEST_NUMBER;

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

/// Gives a `Value` to each word: a token of several characters that is not a number.
#[derive(Clone, Debug, Default)]
pub struct Words {
    speller: Speller,
    /// The format's literals that are not all letters of one case.
    others: Vec<String>,
}

impl Words {
    /// The value that `text` stands for, if it is a number, a character or a known word.
    #[inline]
    pub fn value(&self, text: &str) -> Option<Value> {
        // Most cells are one byte long.
        match *text.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(Value::from(digit - b'0')),
            [byte] => Some(of_character(char::from(byte))),
            _ => self.value_of_longer(text),
        }
    }

    fn value_of_longer(&self, text: &str) -> Option<Value> {
        let character = || text.chars().exactly_one().ok().map(of_character);
        let letters = || self.speller.value(text).filter(|_| !text.is_empty());
        let other = || (FIRST_WORD..).zip(&self.others).find(|(_, word)| *word == text);
        number(text).or_else(character).or_else(letters).or_else(|| Some(other()?.0))
    }

    /// The value of `text`, which becomes a known word if need be.
    pub fn intern(&mut self, text: &str) -> Value {
        if self.value(text).is_none() {
            self.others.push(text.to_owned());
        }
        self.value(text).expect("the word is known now")
    }

    #[inline]
    pub fn write(&self, value: Value, text: &mut Vec<u8>) {
        let offset = |first: Value| u32::try_from(value - first).unwrap_or(0);
        match value {
            0..=9 => text.push(b"0123456789"[offset(0) as usize]),
            ..FIRST_CHARACTER => {
                text.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
            }
            FIRST_CHARACTER..FIRST_WORD => {
                let character = char::from_u32(offset(FIRST_CHARACTER)).unwrap_or('?');
                text.extend(character.encode_utf8(&mut [0; 4]).bytes());
            }
            FIRST_WORD.. => match self.speller.word(value) {
                Some(word) => text.extend(word.bytes()),
                None => text.extend(self.others[offset(FIRST_WORD) as usize].bytes()),
            },
        }
    }

    pub fn text(&self, value: Value) -> String {
        let mut text = Vec::new();
        self.write(value, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }

    /// A set as a problem file would write it, with its names worked out. Safe to print.
    pub fn describe(&self, values: &Values) -> String {
        let mut text = Vec::new();
        for range in &values.0 {
            if ALPHABETS.iter().any(|alphabet| alphabet.words() == *range) {
                // `a..z` has just been written, so turn it into `a..z+`.
                text.pop();
                text.extend(b"+ ");
                continue;
            }
            self.write(*range.start(), &mut text);
            if range.start() < range.end() {
                text.extend(b"..");
                self.write(*range.end(), &mut text);
            }
            text.push(b' ');
        }
        if text.is_empty() { "none".to_owned() } else { grid_core::printable(text.trim_ascii()) }
    }
}

/// The members of a set, in the order written. The shrinker prefers those that come first.
#[derive(Clone, Debug)]
pub struct Values(Vec<RangeInclusive<Value>>);

impl Values {
    pub fn new(ranges: impl IntoIterator<Item = RangeInclusive<Value>>) -> Self {
        Self(ranges.into_iter().filter(|range| !range.is_empty()).collect())
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Value> {
        self.0.iter().cloned().flatten()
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
        self.iter().next_back().expect("the set is not empty")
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
