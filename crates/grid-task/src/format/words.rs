//! Turns text into values, and back.
//!
//! A word of letters, as `a..z+` allows it, is a number in base 26. So all such words together are
//! one range of values, and shorter words come first.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::value::{self, FIRST_CHARACTER, FIRST_WORD, LARGEST_NUMBER, Value, Values};

/// A longer word does not fit in a value. It gets a hash instead, and its text must be kept.
pub const MOST_LETTERS: usize = 12;
/// How many words of up to [`MOST_LETTERS`] an alphabet has.
const NUMBERS: Value = (26_i64.pow(13) - 1) / 25;

/// The text of those words that cannot be worked out from their values.
pub type Spellings = BTreeMap<Value, String>;

/// The small letters, or the capitals.
#[derive(Clone, Copy)]
pub struct Alphabet {
    pub letters: [u8; 2],
    /// How a problem file writes its words.
    pub name: &'static str,
    first_value: Value,
}

pub const ALPHABETS: [Alphabet; 2] = [
    Alphabet { letters: *b"az", name: "a..z+", first_value: 4 * LARGEST_NUMBER },
    Alphabet { letters: *b"AZ", name: "A..Z+", first_value: 5 * LARGEST_NUMBER },
];

impl Alphabet {
    /// The values of its words of two letters or more. A single letter is a character.
    pub fn words(self) -> RangeInclusive<Value> {
        self.first_value + 27..=self.first_value + NUMBERS - 1
    }

    fn value(self, word: &str) -> Option<Value> {
        let [first, last] = self.letters;
        let mut number = 0;
        for letter in word.bytes() {
            if !(first..=last).contains(&letter) {
                return None;
            }
            number = number * 26 + Value::from(letter - first) + 1;
            if number >= NUMBERS {
                // The hash lies in the upper half, so the next letter overflows again.
                number = NUMBERS - 1 - number % (NUMBERS / 2);
            }
        }
        (number > 0).then_some(self.first_value + number)
    }

    fn spell(self, value: Value) -> String {
        let mut number = value - self.first_value;
        let mut word = String::new();
        while number > 0 {
            number -= 1;
            word.insert(0, char::from(self.letters[0] + u8::try_from(number % 26).unwrap_or(0)));
            number /= 26;
        }
        word
    }
}

/// Gives a `Value` to each word: a token of several characters that is not a number.
#[derive(Clone, Debug, Default)]
pub struct Words {
    /// The words that the problem file names.
    literals: Spellings,
}

impl Words {
    /// The value that `text` stands for, if it is a number, a character or a known word.
    #[inline]
    pub fn value(&self, text: &str) -> Option<Value> {
        // Most cells are one byte long.
        match *text.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(Value::from(digit - b'0')),
            [byte] => Some(value::of_character(char::from(byte))),
            _ => self.value_of_longer(text),
        }
    }

    fn value_of_longer(&self, text: &str) -> Option<Value> {
        let character = || text.chars().exactly_one().ok().map(value::of_character);
        let letters = || ALPHABETS.iter().find_map(|alphabet| alphabet.value(text));
        let literal = || Some(*self.literals.iter().find(|(_, word)| *word == text)?.0);
        value::number(text).or_else(character).or_else(letters).or_else(literal)
    }

    /// The value of `text`, which becomes a known word if need be.
    pub fn intern(&mut self, text: &str) -> Value {
        let unused = FIRST_WORD.saturating_add_unsigned(self.literals.len() as u64);
        let value = self.value(text).unwrap_or(unused);
        if value >= FIRST_WORD {
            self.literals.insert(value, text.to_owned());
        }
        value
    }

    #[inline]
    pub fn write(&self, value: Value, long_words: &Spellings, text: &mut Vec<u8>) {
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
            FIRST_WORD.. => {
                let kept = long_words.get(&value).or(self.literals.get(&value)).cloned();
                let alphabet = ALPHABETS[usize::from(value >= ALPHABETS[1].first_value)];
                text.extend(kept.unwrap_or_else(|| alphabet.spell(value)).bytes());
            }
        }
    }

    pub fn text(&self, value: Value, long_words: &Spellings) -> String {
        let mut text = Vec::new();
        self.write(value, long_words, &mut text);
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
            self.write(*range.start(), &self.literals, &mut text);
            if range.start() < range.end() {
                text.extend(b"..");
                self.write(*range.end(), &self.literals, &mut text);
            }
            text.push(b' ');
        }
        if text.is_empty() { "none".to_owned() } else { grid_core::printable(text.trim_ascii()) }
    }
}
