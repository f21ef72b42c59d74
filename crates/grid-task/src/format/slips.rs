//! Sets that probably do not say what their author meant.
//!
//! A word that is no number is a literal, so a mistyped number would end up in inputs that no
//! program expects. Those are refused. What may well be meant gets a warning.

use itertools::Itertools;

use super::expression::Scope;
use super::value;
use crate::fault::{Excerpt, Fault};

const DASHES: [char; 2] = ['-', '~'];

/// What word processors and statements have for `-`, `~` and `..`.
const TYPESET_MARKS: &str = "−‐‑‒–—―－～〜∼…‥⋯";

/// Refuses `−1`, `1–9`, `1…n`, `≤100` and `１`, which only look like what a problem file has.
pub fn refuse_lookalikes(word: Excerpt<'_>) -> Result<(), Fault> {
    let has_ascii = word.text.contains(|character: char| character.is_ascii_alphanumeric());
    let is_lookalike = |character: char| {
        let is_mark = has_ascii && !character.is_alphabetic();
        !character.is_ascii() && (character.is_numeric() || is_mark)
    };
    word.text
        .chars()
        .find(|&character| is_lookalike(character))
        .map_or(Ok(()), |character| Err(not_ascii(word, character)))
}

fn not_ascii(word: Excerpt<'_>, character: char) -> Fault {
    word.fault(format!(
        "`{}` has the character U+{:04X}; write numbers and ranges in ASCII, as in `-1..9`",
        word.shown(),
        u32::from(character)
    ))
}

/// Refuses literals such as `1-9`, `0,`, `1_000`, `1.000`, `10^5`, `1e9` and `<=100`.
pub fn refuse_mistyped_numbers(word: Excerpt<'_>) -> Result<(), Fault> {
    let text = word.text.strip_prefix('-').unwrap_or(word.text);
    if !text.contains(|character: char| character.is_ascii_digit()) {
        return Ok(());
    }
    let has_marks = !text.contains(char::is_alphabetic)
        && text.contains(|character| "-~,;:_'^*<=>[]()".contains(character));
    let has_exponent = text.contains(['e', 'E']) && text.parse::<f64>().is_ok();
    let has_thousands =
        text.contains('.') && !text.starts_with('0') && text.split('.').skip(1).all(is_group);
    if has_marks || has_exponent || has_thousands {
        return Err(word.fault(format!(
            "found `{}`; a number is written `1000`, a range `1..9`, and a list `1 2 3`",
            word.shown()
        )));
    }
    Ok(())
}

/// Refuses `1..100 000`, `1 … 9` and `− 1`, whose pieces would each be a value.
pub fn refuse_split_numbers(set: Excerpt<'_>) -> Result<(), Fault> {
    for (before, word) in set.words().tuple_windows() {
        let digits = word.text.bytes().take_while(u8::is_ascii_digit).count();
        if last_number(before).is_some() && word.text.starts_with('0') && digits >= 3 {
            let (before, after) = (before.shown(), word.shown());
            let message = format!("found `{before} {after}`; write a number without spaces");
            return Err(word.fault(message));
        }
        let mark = before.text.chars().exactly_one().ok();
        if let Some(mark) = mark.filter(|&mark| TYPESET_MARKS.contains(mark))
            && word.text.starts_with(|first: char| first.is_ascii_alphanumeric())
        {
            return Err(not_ascii(before, mark));
        }
    }
    Ok(())
}

/// The number that a word is, or that its range ends with.
fn last_number(word: Excerpt<'_>) -> Option<i64> {
    word.text.rsplit("..").next().and_then(value::number)
}

/// Three digits, as between thousands separators.
fn is_group(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A warning for each doubtful word of a set, which says how it was understood.
pub fn find(set: Excerpt<'_>, scope: &Scope) -> Vec<Fault> {
    let words = set.words().collect_vec();
    let is_name = |text: &str| scope.find(text).is_some();
    let is_letter = |text: &str| text.len() == 1 && text.starts_with(char::is_alphabetic);
    let is_end = |text: &str| is_letter(text) || is_name(text) || text.parse::<i64>().is_ok();
    let has_letters = words.iter().any(|word| is_letter(word.text) && !is_name(word.text));

    let mut slips = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let shown = word.shown();
        let ends = word.text.split_once(DASHES).filter(|&(low, high)| is_end(low) && is_end(high));
        let is_lone_dash = word.text.chars().exactly_one().is_ok_and(|mark| DASHES.contains(&mark));
        let stands_between_ends = (1..words.len() - 1).contains(&index)
            && is_end(words[index - 1].text)
            && is_end(words[index + 1].text);
        // As in `1..2 500`.
        let may_be_thousands = index > 0
            && words[index - 1].text.contains("..")
            && last_number(words[index - 1]).is_some_and(|end| (1..1000).contains(&end))
            && is_group(word.text);
        let understood = match ends {
            // `n-1` is arithmetic, as it should be.
            Some((low, _)) if is_name(low) && word.text.contains('-') => continue,
            Some((low, high)) if is_name(high) && word.text.contains('-') => {
                format!(
                    "`{shown}` is taken as {low} minus `{high}`; a range is written `{low}..{high}`"
                )
            }
            Some((low, high)) => {
                format!("`{shown}` is taken as one literal; a range is written `{low}..{high}`")
            }
            None if is_lone_dash && stands_between_ends => {
                format!("`{shown}` is taken as a value of its own; a range is written `1..9`")
            }
            None if may_be_thousands => {
                format!(
                    "`{shown}` is taken as a value of its own; write a number without spaces, \
                     or put this value before the range"
                )
            }
            None if word.text.len() > 1 && word.text.contains(',') => {
                format!(
                    "`{shown}` is taken as one literal, comma and all; put only spaces between values"
                )
            }
            None if is_letter(word.text) && is_name(word.text) && has_letters => {
                format!(
                    "`{shown}` is taken as the number of that name, not as a letter; rename the number"
                )
            }
            None => continue,
        };
        slips.push(word.fault(understood));
    }
    slips
}
