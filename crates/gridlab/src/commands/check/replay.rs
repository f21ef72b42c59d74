//! The command that judges one program again, for pasting into this platform's shell.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use itertools::Itertools;

use super::entrant::{Entrant, Form};
use super::{Group, Options};
use crate::output::terminal::shown;
use crate::scratch::Scratch;

/// It runs one `input`, or else all. If their largest size is unknown, the user is to fill it in.
pub fn command(
    options: &Options,
    scratch: &Scratch,
    group: &Group,
    entrant: &Entrant,
    input: Option<&Path>,
) -> String {
    let mut words: Vec<OsString> = vec!["gridlab".into(), "check".into()];
    words.extend(group.problem.as_ref().map(|problem| no_option(problem.argument().as_ref())));
    if let Some(solution) = &options.parts.against {
        words.extend(["--against".into(), no_option(solution)]);
    }
    match (input, &options.parts.generator) {
        (Some(input), _) => words.extend(["--input".into(), no_option(input)]),
        (_, Some(generator)) => words.extend(["--gen".into(), no_option(generator)]),
        _ => {}
    }
    if input.is_none() && group.task.format().is_free() && group.task.format().free_size.is_none() {
        words.extend(["--size".into(), "ROWSxCOLS".into()]);
    }
    if let Some(language) = options.lang.and(entrant.language) {
        words.extend(["--lang".into(), language.name().into()]);
    }
    if let Some(time) = options.parts.time_limit {
        words.extend(["--time-limit".into(), time.as_secs_f64().to_string().into()]);
    }
    if let Some(memory) = options.parts.memory_limit {
        words.extend(["--memory-limit".into(), memory.to_string().into()]);
    }
    for name in &options.copy_input_to {
        words.extend(["--copy-input-to".into(), no_option(name.as_ref())]);
    }
    if scratch.has_turned_sandbox_off() {
        words.push("--no-sandbox".into());
    }
    match &entrant.form {
        Form::Source(path) => words.push(no_option(path)),
        Form::Command(command) => {
            words.extend(["--".into()].into_iter().chain(command.iter().cloned()));
        }
    }
    words.iter().map(|word| quoted(word)).join(" ")
}

fn no_option(path: &Path) -> OsString {
    let has_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if has_dash { Path::new(".").join(path).into() } else { path.into() }
}

/// One shell word that is also safe to print. What cannot be printed goes as `$'\xNN'`.
#[cfg(unix)]
pub fn quoted(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let shown = shown(word);
    match shlex::try_quote(&shown) {
        Ok(plain) if shown.as_bytes() == bytes => plain.into_owned(),
        _ => format!("$'{}'", bytes.escape_ascii()),
    }
}

/// One word for `cmd` and PowerShell, which agree on double quotes.
#[cfg(windows)]
pub fn quoted(word: &OsStr) -> String {
    let shown = shown(word);
    let is_plain = |character: char| character.is_alphanumeric() || r"-_.:/\+".contains(character);
    if !shown.is_empty() && shown.chars().all(is_plain) {
        return shown;
    }
    // Backslashes before the closing quote would escape it.
    let last_backslashes = &shown[shown.trim_end_matches('\\').len()..];
    format!("\"{}{last_backslashes}\"", shown.replace('"', "\"\""))
}
