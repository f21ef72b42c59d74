//! Puts the keys of a problem file into words, for someone who has to read such an input.

use itertools::Itertools;
use toml::Spanned;

use super::keys::{ItemKeys, Keys};

/// A heading for each line or grid of an input, with its limits indented below it.
/// The keys must have compiled.
pub fn describe(keys: &Keys) -> String {
    let mut lines = Vec::new();
    if let Some(cases) = &keys.cases {
        let count = amount(cases.get_ref());
        lines.push(format!("One line: the number of test cases, {count}. Then for each case:"));
    } else if let Some(count) = &keys.fixed_cases {
        lines.push(format!("{count} test cases, with no line for their number. For each case:"));
    } else if let Some(last) = &keys.until {
        lines.push(format!("Test cases follow each other until the line `{last}`. For each case:"));
    }
    for item in keys.input.iter().map(Spanned::get_ref) {
        lines.extend(line(item));
        lines.extend(grid(item));
    }
    lines.join("\n")
}

fn line(item: &ItemKeys) -> Vec<String> {
    let Some(entries) = &item.line else { return Vec::new() };
    let values = entries.get_ref().iter().filter_map(|entry| entry.get_ref().split_once(' '));
    let names = values.clone().map(|(name, _)| name).join(" ");
    let mut lines = vec![match &item.repeat {
        Some(repeat) => format!("{} lines, each: {names}", word(repeat.get_ref())),
        None => format!("One line: {names}"),
    }];
    lines.extend(values.map(|(name, allowed)| format!("  {name}: {}", set(allowed))));
    for list in item.distinct_lists() {
        lines.push(format!("  no two lines have the same {}", list.iter().join(" and ")));
    }
    lines
}

fn grid(item: &ItemKeys) -> Vec<String> {
    let (Some(size), Some(cells)) = (&item.grid, &item.cells) else { return Vec::new() };
    let [rows, cols] = [0, 1].map(|side| word(size.get_ref()[side].get_ref()));
    // One line, or many lines with a fixed number of values each, is a list and no picture.
    let is_fixed = |side: usize| size.get_ref()[side].get_ref().parse::<usize>().is_ok();
    let noun = if rows == "1" || (is_fixed(1) && !is_fixed(0)) { "value" } else { "cell" };
    let rows = if rows == "1" { "One line".to_owned() } else { format!("{rows} lines") };
    let is_packed = item.packed.as_ref().is_some_and(|packed| *packed.get_ref());
    let spacing = if is_packed { "with no spaces" } else { "with spaces between them" };
    let times = item.repeat.as_ref().map(|repeat| format!("{} times: ", word(repeat.get_ref())));
    let mut lines = vec![
        format!("{}{rows} of {cols} {noun}s, {spacing}", times.unwrap_or_default()),
        format!("  a {noun}: {}", set(cells.get_ref())),
    ];
    lines
        .extend(item.border.iter().map(|cell| format!("  on the border: {}", set(cell.get_ref()))));
    for (place, cell) in item.at.iter().flat_map(Spanned::get_ref) {
        let place = place.get_ref().split_whitespace().map(word).join(", column ");
        lines.push(format!("  in row {place}, counting from 1: {}", set(cell.get_ref())));
    }
    for (cell, count) in item.count.iter().flat_map(Spanned::get_ref) {
        lines.push(format!(
            "  {noun}s that are {}: {}",
            set(cell.get_ref()),
            amount(count.get_ref())
        ));
    }
    lines
}

/// `0 1 5..9` reads "0, 1 or 5 to 9".
fn set(text: &str) -> String {
    let choices = text.split_whitespace().map(|choice| match choice {
        "a..z+" => "a word of small letters".to_owned(),
        "A..Z+" => "a word of capital letters".to_owned(),
        _ => choice.splitn(2, "..").map(word).join(" to "),
    });
    match choices.collect_vec().as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        only => only.concat(),
    }
}

fn amount(text: &str) -> String {
    match text.split_once("..") {
        Some((least, "")) => format!("at least {}", word(least)),
        Some((least, most)) => format!("{} to {}", word(least), word(most)),
        None => format!("exactly {}", word(text)),
    }
}

/// Quotes a name or a symbol, so that `.` is not read as a full stop.
fn word(text: &str) -> String {
    if text.parse::<i64>().is_ok() { text.to_owned() } else { format!("`{text}`") }
}
