//! Turns a source file into an inline module.
//!
//! No code is rewritten, but the text changes: indentation becomes tabs, test modules and lint
//! attributes go, and library code loses its comments.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    All,
    None,
}

/// Attributes that change nothing in a bundle. An old compiler does not know them all.
const LINT_ATTRIBUTES: [&str; 4] = ["#[expect(", "#![expect(", "#[must_use]", "#[non_exhaustive]"];

/// `mod name { ... }`, with the files of its own modules in place of their declarations.
pub fn wrap(folder: &Path, visibility: &str, name: &str, comments: Comments) -> Result<String> {
    let path = folder.join(name).with_extension("rs");
    let file =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut text = format!("\n{visibility}mod {name} {{\n");
    let mut children = Vec::new();
    let mut lines = file.lines();
    while let Some(line) = lines.next() {
        let code = line.trim_start_matches("    ");
        let is_comment = code.is_empty() || code.starts_with("//");
        if line == "#[cfg(test)]" {
            // A test module is one line that ends in `;`, or runs to the next `}` in column one.
            lines.find(|line| !line.starts_with(' ') && line.ends_with([';', '}']));
        } else if LINT_ATTRIBUTES.iter().any(|start| code.starts_with(start)) {
            if !code.ends_with(']') {
                lines.find(|line| line.ends_with(")]"));
            }
        } else if let Some(child) = declaration(line) {
            children.push(child);
        } else if comments == Comments::All || !is_comment {
            writeln!(text, "{}{code}", "\t".repeat((line.len() - code.len()) / 4))?;
        }
    }
    for (visibility, child) in children {
        text += &wrap(&folder.join(name), visibility, child, comments)?;
    }
    Ok(text + "}\n")
}

/// The visibility and the name in `pub mod name;`.
fn declaration(line: &str) -> Option<(&str, &str)> {
    let (visibility, name) = line.strip_suffix(';')?.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some((visibility, name))
}
