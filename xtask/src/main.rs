//! The workspace's own tasks. It finds problems by looking at `crates/`, and links no solver.

mod bench;
mod bundle;
mod ci;
mod dist;
mod new;
mod samples;
mod table;
mod workspace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use itertools::Itertools;

use workspace::Workspace;

const HELP: &str = "\
Usage: cargo xtask TASK

Tasks:
  samples [PROBLEM...]  Run the binaries on every pair of files in crates/*/samples
  bench [PROBLEM...]    Run the benches and print one table; `-- FILTER` picks shapes
  new NAME              Add a problem crate around a small working example
  bundle PROBLEM        Print the solver as one source file for an online judge
  dist                  Pack the gridlab command into target/dist
  ci                    Run all that CI runs";

/// How a task that could do its job came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Passed,
    Failed,
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    match run(&arguments.collect_vec().iter().map(String::as_str).collect_vec()) {
        Ok(Outcome::Passed) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[&str]) -> Result<Outcome> {
    if arguments.iter().any(|word| matches!(*word, "-h" | "--help")) || arguments == ["help"] {
        print(HELP)?;
        return Ok(Outcome::Passed);
    }
    let workspace = Workspace::find()?;
    match arguments {
        ["samples", problems @ ..] => samples::run(&workspace, problems),
        ["bench", arguments @ ..] => bench::run(&workspace, arguments),
        ["new", name] => new::run(&workspace, name),
        ["bundle", problem] => {
            print(bundle::source(&workspace, problem)?.trim_end()).map(|()| Outcome::Passed)
        }
        ["dist"] => print(&dist::archive(&workspace)?.to_string_lossy()).map(|()| Outcome::Passed),
        ["ci"] => ci::run(&workspace),
        [] => bail!("name a task\n\n{HELP}"),
        _ => bail!("cannot make sense of {:?}\n\n{HELP}", arguments.join(" ")),
    }
}

/// Like `println!`, but a closed pipe is no error.
fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
