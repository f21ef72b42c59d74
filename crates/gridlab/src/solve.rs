//! `gridlab solve`

use anyhow::Result;
use serde_json::json;

use crate::input::Inputs;
use crate::scratch::Scratch;
use crate::subject::{Needs, ProblemArg};
use crate::{Status, answer, quote};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    #[command(flatten)]
    inputs: Inputs,
    /// Print a JSON object for each input, on a line of its own
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = options.of.problem.open(Needs::Answers, scratch)?;
    options.inputs.for_each(|path, mut input| {
        let answer = input.read(|reader| task.solve(reader))?;
        let shown = quote::lines_of(&answer);
        let line = if options.json {
            let answer = answer::to_json(&answer);
            json!({ "problem": task.name, "file": path.to_string_lossy(), "answer": answer })
                .to_string()
        } else if options.inputs.files.len() > 1 {
            format!("{}:{}{shown}", input.name, if shown.contains('\n') { '\n' } else { ' ' })
        } else {
            shown
        };
        Ok((line, Status::Done))
    })
}
