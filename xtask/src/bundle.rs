//! `cargo xtask bundle`: the real solving-path files, wrapped in modules.
//!
//! No code is rewritten. To fit a judge's 64 KB, indentation becomes tabs, and of the
//! comments on the grid and the reader only each file's opening stays.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use xshell::Shell;

use crate::Workspace;

const SOLVER: [&str; 2] = ["solver", "input"];
const PLUMBING: [&str; 3] = ["grid", "size", "reader"];

pub fn source(workspace: &Workspace, problem: &str) -> Result<String> {
    workspace.problems(&[problem])?;
    let [own, core] = [problem, "grid-core"].map(|name| workspace.crate_folder(name).join("src"));
    let mut bundle = Bundle { shell: &workspace.shell, keeps_comments: true, text: String::new() };
    for module in SOLVER {
        bundle.wrap(&own, "", module)?;
    }
    if bundle.text.contains("grid_core::tiles") {
        bundle.wrap(&core, "", "tiles")?;
    }
    bundle.keeps_comments = false;
    for module in PLUMBING {
        bundle.wrap(&core, "", module)?;
    }
    let imports =
        SOLVER.into_iter().chain(PLUMBING).map(|module| format!("{module}::*")).join(", ");
    Ok(format!(
        "\
//! Made by `cargo xtask bundle {problem}`. The solver comes first.

// The modules are libraries, and `main` does not need all that they offer.
#![allow(dead_code, unused_imports)]

// Both `crate::Grid` and `grid_core::Grid` now lead here.
extern crate self as grid_core;
use {{{imports}}};

fn main() {{
\tmatch parse(std::io::stdin()) {{
\t\tOk(parsed) => println!(\"{{}}\", solve(&parsed.value)),
\t\tErr(error) => {{
\t\t\teprintln!(\"error: {{}}\", error.in_file(\"<stdin>\"));
\t\t\tstd::process::exit(2);
\t\t}}
\t}}
}}
{}",
        bundle.text
    ))
}

struct Bundle<'a> {
    shell: &'a Shell,
    keeps_comments: bool,
    text: String,
}

impl Bundle<'_> {
    /// Appends `mod name { ... }`, with the files of its own modules in place of their declarations.
    fn wrap(&mut self, folder: &Path, visibility: &str, name: &str) -> Result<()> {
        let file = self.shell.read_file(folder.join(name).with_extension("rs"))?;
        writeln!(self.text, "\n{visibility}mod {name} {{")?;
        let mut children = Vec::new();
        let mut lines = file.lines();
        while let Some(line) = lines.next() {
            let code = line.trim_start_matches("    ");
            if line == "#[cfg(test)]" {
                // A test module is one line that ends in `;`, or runs to the next `}` in column one.
                lines.find(|line| !line.starts_with(' ') && line.ends_with([';', '}']));
            } else if let Some(child) = declaration(line) {
                children.push(child);
            } else if self.keeps_comments || !code.starts_with("//") || code.starts_with("//!") {
                writeln!(self.text, "{}{code}", "\t".repeat((line.len() - code.len()) / 4))?;
            }
        }
        for (visibility, child) in children {
            self.wrap(&folder.join(name), visibility, child)?;
        }
        Ok(writeln!(self.text, "}} // mod {name}")?)
    }
}

/// The visibility and the name in `pub mod name;`.
fn declaration(line: &str) -> Option<(&str, &str)> {
    let (visibility, name) = line.strip_suffix(';')?.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some((visibility, name))
}
