//! `gridlab validate`

use anyhow::{Context, Result};
use grid_core::Diagnostic;

use crate::Status;
use crate::input::Inputs;
use crate::output::terminal::{self, BAD, GOOD, styled};
use crate::problems::{Needs, ProblemArg};
use crate::scratch::Scratch;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = options.of.problem.open(Needs::Validator, scratch)?;
    Ok(options.inputs.for_each(|_, input| {
        let text = task.format().load(input.reader);
        let text = text.with_context(|| format!("{}: cannot read", input.name))?;
        let mut validity = task.format().validate(&text);
        if validity.is_ok() {
            validity = task.keeps_promises(&text)?.map_err(Diagnostic::of_whole_input);
        }
        let (word, status) = match validity {
            Ok(()) => (styled(GOOD, "valid"), Status::Done),
            Err(breach) => {
                terminal::report(&breach.in_file(&input.name).into());
                (styled(BAD, "invalid"), Status::Failed)
            }
        };
        terminal::print(&format!("{}: {word}", input.name))?;
        Ok(status)
    }))
}
