//! Finds problems, shapes and samples by name, and suggests the nearest on a typo.

use anyhow::{Result, anyhow};
use grid_core::printable;
use itertools::Itertools;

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
