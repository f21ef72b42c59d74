//! Answers, cut to fit a table or a sentence. An ellipsis stands for each part that is left out.

use itertools::Itertools;

use crate::difference::Difference;

/// The most characters that are shown.
const WIDTH: usize = 24;

/// The start of an answer.
pub fn brief(answer: &str) -> String {
    from_word(answer.trim(), 0, 0)
}

/// The parts of two answers in which they differ.
pub fn briefs(one: &str, other: &str) -> [String; 2] {
    let Some(difference) = Difference::first(one.as_bytes(), other.as_bytes()) else {
        return [one, other].map(brief);
    };
    [(one, difference.words[0]), (other, difference.words[1])].map(|(answer, word)| match word {
        Some(word) => from_word(answer, word.line, word.place),
        None if answer.trim().is_empty() => brief(answer),
        None => "… (ends)".to_owned(),
    })
}

/// A part of the line number `line` that holds its word number `place`.
fn from_word(answer: &str, line: usize, place: usize) -> String {
    let lines = answer.trim_end().lines().collect_vec();
    let Some(text) = lines.get(line) else { return "-".to_owned() };
    let words = text.split_ascii_whitespace().collect_vec();
    let is_seen = words.iter().take(place + 1).join(" ").chars().count() <= WIDTH;
    let first = if is_seen { 0 } else { place.saturating_sub(1) };
    let rest = words[first..].join(" ");
    let opening = if line > 0 || first > 0 { "… " } else { "" };
    let closing = if rest.chars().count() > WIDTH {
        "…"
    } else if line + 1 < lines.len() {
        " …"
    } else {
        ""
    };
    format!("{opening}{}{closing}", rest.chars().take(WIDTH).collect::<String>())
}
