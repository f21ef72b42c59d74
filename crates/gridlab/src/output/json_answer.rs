//! Answers are text, but JSON shows a plain integer as a number.

use std::fmt::Write;

use serde_json::Value;

pub fn to_json(answer: &[u8]) -> Value {
    let text = unicode(answer);
    let token = text.trim();
    let number = token.parse::<u64>().map(Value::from).or(token.parse::<i64>().map(Value::from));
    // `007` and `+7` are other tokens than `7`.
    let number = number.ok().filter(|number| token == number.to_string().as_str());
    number.unwrap_or_else(|| text.into())
}

/// JSON has no place for a byte that is not UTF-8, so it is written as `\xNN`.
pub fn unicode(answer: &[u8]) -> String {
    let mut text = String::new();
    for chunk in answer.utf8_chunks() {
        // Writing to memory cannot fail.
        let _ = write!(text, "{}{}", chunk.valid(), chunk.invalid().escape_ascii());
    }
    text
}
