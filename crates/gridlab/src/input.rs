//! Files and stdin as named inputs.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grid_core::{Diagnostic, Parsed};

use crate::Status;
use crate::output::terminal;

pub struct NamedInput {
    /// Safe to print.
    pub name: String,
    pub reader: Box<dyn Read>,
}

impl NamedInput {
    /// `-` is stdin.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                terminal::note(&format!("reading the grid from the keyboard; end it with {keys}"));
            }
            return Ok(Self { name: "<stdin>".to_owned(), reader: Box::new(io::stdin()) });
        }
        let name = terminal::shown(path);
        let file = File::open(path).with_context(|| format!("{name}: cannot open"))?;
        Ok(Self { name, reader: Box::new(file) })
    }

    /// Hands the input to `parse`, and prints any warnings.
    pub fn read<T>(
        &mut self,
        parse: impl FnOnce(&mut dyn Read) -> Result<Parsed<T>, Diagnostic>,
    ) -> Result<T> {
        let parsed = parse(&mut self.reader).map_err(|error| error.in_file(&self.name))?;
        for warning in &parsed.warnings {
            terminal::warn(&warning.in_file(&self.name).to_string());
        }
        Ok(parsed.value)
    }
}

/// The arguments of a command that takes several inputs.
#[derive(clap::Args)]
pub struct Inputs {
    /// The inputs; `-` is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
}

impl Inputs {
    /// Runs `job` on each file, going on past those that it cannot use.
    pub fn for_each(&self, job: impl Fn(&Path, NamedInput) -> Result<Status>) -> Status {
        let mut worst = Status::Done;
        for file in &self.files {
            match NamedInput::open(file).and_then(|input| job(file, input)) {
                Ok(status) => worst = worst.max(status),
                Err(error) => {
                    terminal::report(&error);
                    worst = Status::Refused;
                }
            }
        }
        worst
    }
}
