//! `gridlab solve`

use anyhow::Result;
use serde_json::json;

use crate::Status;
use crate::input::Inputs;
use crate::names::ProblemArg;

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

pub fn run(options: &Options) -> Result<Status> {
    let problem = options.of.problem;
    options.inputs.for_each(|path, mut input| {
        let answer = input.parse(problem)?.solve();
        let line = if options.json {
            json!({ "problem": problem.name, "file": path.to_string_lossy(), "answer": answer })
                .to_string()
        } else if options.inputs.files.len() > 1 {
            format!("{}: {answer}", input.name)
        } else {
            answer.to_string()
        };
        Ok((line, Status::Done))
    })
}
