//! `gridlab solve`

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use crate::names::ProblemArg;
use crate::{Status, input};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The inputs; `-` is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Print a JSON object for each input, on a line of its own
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = options.of.problem;
    input::for_each(&options.files, |path, mut input| {
        let answer = input.parse(problem)?.solve();
        let line = if options.json {
            json!({ "problem": problem.name, "file": path.to_string_lossy(), "answer": answer })
                .to_string()
        } else if options.files.len() > 1 {
            format!("{}: {answer}", input.name)
        } else {
            answer.to_string()
        };
        Ok((line, Status::Done))
    })
}
