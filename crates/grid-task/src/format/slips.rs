//! Sets that are legal, but probably do not say what their author meant.

use itertools::Itertools;

use super::expression::Scope;
use crate::fault::{Excerpt, Fault};

const DASHES: [char; 5] = ['-', '~', '–', '—', '～'];

/// A warning for each such word of a set, which says how it was understood.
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
