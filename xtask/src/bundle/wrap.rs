//! Turns a source file into an inline module.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// The module at `path`, which has no `.rs`, byte for byte.
pub fn verbatim(path: &Path) -> Result<String> {
    wrap(path, "", |_| true)
}

/// The module without comment lines and blank lines, and indented with tabs. This could damage a
/// string of several lines, so it is only for grid-core, which has none.
pub fn compact(path: &Path) -> Result<String> {
    let is_code = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    Ok(wrap(path, "", is_code)?.split_inclusive('\n').map(with_tabs).collect())
}

fn with_tabs(line: &str) -> String {
    let code = line.trim_start_matches("    ");
    "\t".repeat((line.len() - code.len()) / 4) + code
}

/// `mod name { ... }`, with the files of its own modules in place of their declarations.
fn wrap(path: &Path, visibility: &str, is_kept: fn(&str) -> bool) -> Result<String> {
    let file = path.with_extension("rs");
    let source =
        fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut text = format!("\n{visibility}mod {name} {{\n");
    let mut previous = "";
    for line in source.split_inclusive('\n').filter(|line| is_kept(line)) {
        let child = line.trim_end().strip_suffix(';').and_then(|line| line.split_once("mod "));
        // The compiler never looks for the file of a test module.
        let child = child.filter(|(_, child)| {
            previous.trim_end() != "#[cfg(test)]" && path.join(child).with_extension("rs").is_file()
        });
        match child {
            Some((visibility, child)) => text += &wrap(&path.join(child), visibility, is_kept)?,
            None => text += line,
        }
        previous = line;
    }
    Ok(text + "\n}\n")
}
