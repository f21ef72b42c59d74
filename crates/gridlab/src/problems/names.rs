//! Finds problems, shapes and samples by name, and suggests the nearest on a typo.

use anyhow::{Result, anyhow};
use grid_core::printable;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// The choice called `wanted`. `kind` says what the choices are, for the error.
pub fn find<T>(
    kind: &str,
    wanted: &str,
    choices: impl Iterator<Item = (impl AsRef<str>, T)>,
) -> Result<T> {
    let mut names = Vec::new();
    for (name, choice) in choices {
        if name.as_ref().eq_ignore_ascii_case(wanted) {
            return Ok(choice);
        }
        names.push(name.as_ref().to_owned());
    }
    let hint = match nearest(wanted, names.iter().map(String::as_str)) {
        Some(name) => format!("did you mean '{name}'?"),
        None => format!("choose from {}", names.iter().join(", ")),
    };
    Err(anyhow!("there is no {kind} '{}'; {hint}", printable(wanted.as_bytes())))
}

/// The name of which `wanted` may be a misspelling.
pub fn nearest<'a>(wanted: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |name: &str| strsim::jaro(&wanted.to_lowercase(), name);
    let nearest = names.min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    // A nearby number is another problem, with other rules.
    nearest.filter(|name| likeness(name) > 0.7 && wanted.parse::<u32>().is_err())
}

/// `text` in small letters. macOS stores a Korean syllable as its letters, and some tools write
/// punctuation full-width; both are undone.
pub fn normalised(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

/// The words and numbers of a title or a file's name, [normalised].
pub fn words(text: &str) -> Vec<String> {
    let plain = normalised(text).chars().collect_vec();
    // Only its `!` tells the title of problem 4179 from that of 5427.
    let kind = |character: &char| {
        let is_kept = character.is_alphanumeric() || *character == '!';
        is_kept.then(|| (character.is_ascii_digit(), character.is_ascii_alphabetic()))
    };
    let runs = plain.chunk_by(|one, next| kind(one) == kind(next));
    runs.filter(|run| kind(&run[0]).is_some()).map(String::from_iter).collect()
}
