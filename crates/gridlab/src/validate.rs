//! `gridlab validate`

mod strict;

use std::io::Read;

use anyhow::{Context, Result};

use crate::Status;
use crate::input::Inputs;
use crate::names::ProblemArg;
use crate::terminal::{self, BAD, GOOD, styled};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = options.of.problem;
    // More than any valid file holds, so a longer one goes wrong within what is read.
    let enough = 2 * (*problem.limits.sides.end() as u64 + 32).pow(2);
    options.inputs.for_each(|_, mut input| {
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
