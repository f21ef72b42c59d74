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
    let likeness = |name: &String| strsim::jaro(&wanted.to_lowercase(), name);
    let nearest = names.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    // A nearby number is another problem, with other rules.
    let hint = match nearest.filter(|name| likeness(name) > 0.7 && wanted.parse::<u32>().is_err()) {
        Some(name) => format!("did you mean '{name}'?"),
        None => format!("choose from {}", names.iter().join(", ")),
    };
    Err(anyhow!("there is no {kind} '{}'; {hint}", printable(wanted.as_bytes())))
}
