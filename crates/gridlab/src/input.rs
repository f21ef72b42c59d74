//! Files and stdin as named inputs.

use std::error::Error;
use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grid_core::{Diagnostic, Instance, Problem};

use crate::{Status, terminal};

pub struct Input {
    /// Safe to print.
    pub name: String,
    pub reader: Box<dyn Read>,
}

impl Input {
    /// `-` is stdin.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            if io::stdin().is_terminal() {
                terminal::note("reading the grid from the keyboard; end it with Ctrl-D");
            }
            return Ok(Self { name: "<stdin>".to_owned(), reader: Box::new(io::stdin()) });
        }
        let name = terminal::shown(path);
        let file = File::open(path).with_context(|| format!("{name}: cannot open"))?;
        Ok(Self { name, reader: Box::new(file) })
    }

    /// Prints any warnings.
    pub fn parse(&mut self, problem: &Problem) -> Result<Box<dyn Instance>> {
        let parsed =
            problem.parse(&mut self.reader).map_err(|diagnostic| self.blame(diagnostic))?;
        for warning in &parsed.warnings {
            terminal::warn(&warning.in_file(&self.name));
        }
        Ok(parsed.value)
    }

    pub fn blame(&self, diagnostic: Diagnostic) -> BadInput {
        BadInput { file: self.name.clone(), diagnostic }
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
    /// Runs `job` on each file, going on past those that it cannot use, and prints the line that it gives.
    pub fn for_each(
        &self,
        job: impl Fn(&Path, Input) -> Result<(String, Status)>,
    ) -> Result<Status> {
        let mut worst = Status::Done;
        for file in &self.files {
            match Input::open(file).and_then(|input| job(file, input)) {
                Ok((line, status)) => {
                    terminal::print(&line)?;
                    worst = worst.max(status);
                }
                Err(error) => {
                    terminal::report(&error);
                    worst = Status::Refused;
                }
            }
        }
        Ok(worst)
    }
}

/// A refusal, with the name of the file that it is about.
#[derive(Debug)]
pub struct BadInput {
    file: String,
    pub diagnostic: Diagnostic,
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.diagnostic.in_file(&self.file))
    }
}

impl Error for BadInput {}
