//! Answers are text, but JSON shows a plain integer as a number.

use serde_json::Value;

pub fn to_json(answer: &str) -> Value {
    let token = answer.trim();
    let number = token.parse::<u64>().map(Value::from).or(token.parse::<i64>().map(Value::from));
    // `007` and `+7` are other tokens than `7`.
    let number = number.ok().filter(|number| token == number.to_string().as_str());
    number.unwrap_or_else(|| answer.into())
}
