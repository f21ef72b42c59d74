//! Turns a source file into an inline module.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// What is done to the text of each file.
pub type Edit<'a> = &'a dyn Fn(&str) -> String;

/// `mod name { ... }` for the module at `path`, which has no `.rs`.
pub fn module(path: &Path, edit: Edit<'_>) -> Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let file = Some(path.join("mod.rs")).filter(|file| file.is_file());
    let body = body(&file.unwrap_or(path.with_extension("rs")), path, edit)?;
    Ok(format!("mod {name} {{\n{body}\n}}\n\n"))
}

/// The text of `file`, with its modules from `folder` in place of their declarations.
pub fn body(file: &Path, folder: &Path, edit: Edit<'_>) -> Result<String> {
    let source =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut text = String::new();
    let mut previous = "";
    for line in edit(&source).split_inclusive('\n') {
        let child = line.trim_end().strip_suffix(';').and_then(|line| line.split_once("mod "));
        // The compiler never looks for the file of a test module.
        let child = child.map(|(visibility, child)| (visibility, folder.join(child))).filter(
            |(_, child)| {
                previous.trim_end() != "#[cfg(test)]"
                    && (child.is_dir() || child.with_extension("rs").is_file())
            },
        );
        match child {
            Some((visibility, child)) => text.extend([visibility, &module(&child, edit)?]),
            None => text += line,
        }
        previous = line;
    }
    Ok(text)
}

/// Without comment lines, blank lines and tests, and indented with tabs. This could damage a string
/// of several lines, so it is not for a user's own code.
pub fn compact(source: &str) -> String {
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    let mut lines = source.lines().filter(is_code);
    let mut text = String::new();
    while let Some(line) = lines.next() {
        if ["#[test]", "#[cfg(test)]"].contains(&line) {
            lines.find(|line| !line.starts_with(' ') && line.ends_with(['}', ';']));
            continue;
        }
        let code = line.trim_start_matches("    ");
        text.extend([&"\t".repeat((line.len() - code.len()) / 4), code, "\n"]);
    }
    text
}
