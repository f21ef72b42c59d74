//! `gridlab solve`

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use serde_json::json;

use crate::Status;
use crate::input::Inputs;
use crate::output::{json_answer, quote, terminal};
use crate::problems::{Needs, ProblemArg};
use crate::scratch::Scratch;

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
    Ok(options.inputs.for_each(|path, mut input| {
        let answer = input.read(|reader| task.solve(reader))?;
        if options.json {
            let answer = json_answer::to_json(&answer);
            let file = path.to_string_lossy();
            terminal::print_json(&json!({ "problem": task.name, "file": file, "answer": answer }))?;
            return Ok(Status::Done);
        }
        let gap = if answer.contains(&b'\n') { '\n' } else { ' ' };
        let label = if options.inputs.files.len() > 1 {
            format!("{}:{gap}", input.name)
        } else {
            String::new()
        };
        // Escape control characters only for a terminal. A pipe gets the exact bytes.
        let answer =
            if io::stdout().is_terminal() { quote::lines_of(&answer).into() } else { answer };
        terminal::stream(|stdout| stdout.write_all(&[label.as_bytes(), &answer, b"\n"].concat()))?;
        Ok(Status::Done)
    }))
}
