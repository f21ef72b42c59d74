//! The files of a new crate, before any is written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

use crate::workspace::files_below;

#[derive(Default)]
pub struct CrateDraft {
    /// Each file's text, by its path in the crate.
    files: BTreeMap<PathBuf, String>,
    /// Whether the catalogue has this problem.
    pub is_practice: bool,
    /// What to tell the user once the crate is there.
    pub next_steps: String,
}

impl CrateDraft {
    /// A finished crate that solves a maze.
    pub fn of_template(shell: &Shell, name: &str) -> Result<Self> {
        let mut draft = Self::default();
        draft.overlay(shell, "xtask/template", name)?;
        Ok(draft)
    }

    /// The template with nothing of the maze: an empty solver, no input and no samples.
    pub fn empty(shell: &Shell, name: &str) -> Result<Self> {
        let mut draft = Self::of_template(shell, name)?;
        let is_of_maze =
            |path: &Path| path.starts_with("samples") || path.starts_with("tests/snapshots");
        draft.files.retain(|path, _| !is_of_maze(path));
        draft.overlay(shell, "xtask/overlays/empty", name)?;
        Ok(draft)
    }

    /// Adds the files below `folder`, with the crate's name in place of `problem-name`.
    pub fn overlay(&mut self, shell: &Shell, folder: &str, name: &str) -> Result<()> {
        let identifier = name.replace('-', "_");
        let fill_in =
            |text: &str| text.replace("problem-name", name).replace("problem_name", &identifier);
        let folder = shell.current_dir().join(folder);
        for source in files_below(shell, &folder)? {
            let path = source.strip_prefix(&folder)?.to_string_lossy();
            // The manifest has a suffix, or cargo would take the template for a crate.
            let path = fill_in(path.trim_end_matches(".template"));
            *self.file(path) = fill_in(&shell.read_file(&source)?);
        }
        Ok(())
    }

    /// The text of a file, which is added if it is missing.
    pub fn file(&mut self, path: impl Into<PathBuf>) -> &mut String {
        self.files.entry(path.into()).or_default()
    }

    pub fn sample_inputs(&self) -> impl Iterator<Item = &str> {
        let is_input =
            |path: &Path| path.starts_with("samples") && path.extension() == Some("in".as_ref());
        self.files.iter().filter(move |(path, _)| is_input(path)).map(|(_, text)| text.as_str())
    }

    /// Makes `key = value` the first line of `problem.toml`, in place of any other value.
    pub fn set_key(&mut self, key: &str, value: &str) {
        let text = self.file("problem.toml");
        let opening = format!("{key} = ");
        let others = text.split_inclusive('\n').filter(|line| !line.starts_with(&opening));
        *text = format!("{opening}{value}\n{}", others.collect::<String>());
    }

    pub fn write(&self, shell: &Shell, folder: &Path) -> Result<()> {
        for (path, text) in &self.files {
            shell.write_file(folder.join(path), text)?;
        }
        Ok(())
    }
}
