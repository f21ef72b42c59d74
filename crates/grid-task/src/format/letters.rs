//! Words of letters, as `a..z+` allows them. Each is a number in base 26, so that all of them
//! together are one range of values, and shorter words come first.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::value::{LARGEST_NUMBER, Value};

/// How many numbers an alphabet has: one for each word of up to 12 letters. Longer words reuse the
/// upper half of these numbers.
const NUMBERS: Value = (26_i64.pow(13) - 1) / 25;

/// The small letters, or the capitals.
#[derive(Clone, Copy)]
pub struct Alphabet {
    pub letters: [u8; 2],
    first_value: Value,
}

pub const ALPHABETS: [Alphabet; 2] = [
    Alphabet { letters: *b"az", first_value: 4 * LARGEST_NUMBER },
    Alphabet { letters: *b"AZ", first_value: 5 * LARGEST_NUMBER },
];

impl Alphabet {
    /// How a problem file writes its words.
    pub fn name(self) -> String {
        let [first, last] = self.letters.map(char::from);
        format!("{first}..{last}+")
    }

    /// The values of its words of two letters or more. A single letter is a character.
    pub fn words(self) -> RangeInclusive<Value> {
        self.first_value + 27..=self.first_value + NUMBERS - 1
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

/// Turns words into values and back. A long word cannot be rebuilt from its value, so it is stored.
#[derive(Clone, Debug, Default)]
pub struct Speller(Arc<Mutex<HashMap<Value, String>>>);

impl Speller {
    /// `word` has two characters or more.
    pub fn value(&self, word: &str) -> Option<Value> {
        let alphabet =
            ALPHABETS.into_iter().find(|Alphabet { letters: [first, last], .. }| {
                word.bytes().all(|byte| (first..=last).contains(&&byte))
            })?;
        let digits = word.bytes().map(|letter| Value::from(letter - alphabet.letters[0]) + 1);
        let wrapped =
            |number| if number < NUMBERS { number } else { NUMBERS - 1 - number % (NUMBERS / 2) };
        let number = digits.fold(0, |number, digit| wrapped(number * 26 + digit));
        let value = alphabet.first_value + number;
        if alphabet.spell(value) != word {
            self.long_words().insert(value, word.to_owned());
        }
        Some(value)
    }

    pub fn word(&self, value: Value) -> Option<String> {
        let alphabet = ALPHABETS.into_iter().rfind(|alphabet| value >= alphabet.first_value)?;
        Some(self.long_words().get(&value).cloned().unwrap_or_else(|| alphabet.spell(value)))
    }

    fn long_words(&self) -> MutexGuard<'_, HashMap<Value, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
