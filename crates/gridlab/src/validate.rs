//! `gridlab validate`

mod strict;

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::names::ProblemArg;
use crate::terminal::{self, BAD, GOOD, styled};
use crate::{Status, input};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The inputs; `-` is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = options.of.problem;
    // More than any valid file holds, so a longer one goes wrong within what is read.
    let enough = 2 * (*problem.limits.sides.end() as u64 + 32).pow(2);
    input::for_each(&options.files, |_, mut input| {
        let mut text = Vec::new();
        let read = input.reader.by_ref().take(enough).read_to_end(&mut text);
        read.with_context(|| format!("{}: cannot read", input.name))?;
        Ok(match strict::check(problem, &text) {
            Ok(()) => (format!("{}: {}", input.name, styled(GOOD, "valid")), Status::Done),
            Err(breach) => {
                terminal::report(&input.blame(breach).into());
                (format!("{}: {}", input.name, styled(BAD, "invalid")), Status::Failed)
            }
        })
    })
}
