//! The workspace's own tasks. It links no solver.

mod advice;
mod arguments;
mod bench;
mod bundle;
mod ci;
#[path = "../../crates/grid-core/src/text/difference.rs"]
mod difference;
mod dist;
mod json;
mod name;
mod new;
mod registration;
mod remove;
mod rename;
mod samples;
mod snapshots;
#[path = "../../crates/grid-core/src/problem/stored_files.rs"]
mod stored_files;
mod table;
mod workspace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use itertools::Itertools;

use arguments::Arguments;
use workspace::Workspace;

const HELP: &str = "\
Usage: cargo xtask TASK

Tasks:
  samples [PROBLEM...]      Run every solver on the pairs of files in crates/*/samples
    --sample NAME             Only this one
  snapshots [PROBLEM...]    Show how the snapshots differ from what the solvers do now
    --full                    With a frame for every change, not only the first two
    --accept                  Rewrite them
  bench [PROBLEM...]        Run the benches and print one table
    --save-baseline NAME      Keep the code as it is now
    --baseline NAME           Time the kept code and the new in turns
    --verbose                 Show criterion's own text
    -- FILTER                 Only the shapes or sizes that match
  new NAME                  Add a problem crate around a small maze
    --number N, --title T     Its number and title; a number in the catalogue gives a practice crate
    --listen                  Take the problem from the Competitive Companion browser extension
    --port N                  Listen on this port, not on 10043
  rename PROBLEM NAME       Give a problem crate another name
  remove PROBLEM            Delete a problem crate, undoing `new`
    --force                   Even files that are not committed
  bundle PROBLEM            Print the solver as one source file for an online judge
    --textbook                The textbook solver, not the tuned one
  dist                      Pack the gridlab command into target/dist, as a wheel and an archive
    --target TRIPLE           For another platform
  ci                        Run all that CI runs

PROBLEM is a name or a number.";

/// How a task that could do its job came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Passed,
    Failed,
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    match run(&arguments.collect_vec().iter().map(String::as_str).collect_vec()) {
        Ok(Status::Passed) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[&str]) -> Result<Status> {
    let done = |()| Status::Passed;
    if arguments.iter().any(|word| matches!(*word, "-h" | "--help")) || arguments == ["help"] {
        return print(HELP).map(done);
    }
    let workspace = Workspace::find()?;
    match arguments {
        ["samples", rest @ ..] => samples::run(&workspace, Arguments::new(rest)),
        ["snapshots", rest @ ..] => snapshots::run(&workspace, Arguments::new(rest)),
        ["bench", rest @ ..] => bench::run(&workspace, Arguments::new(rest)),
        ["new", rest @ ..] => new::run(&workspace, Arguments::new(rest)).map(done),
        ["rename", rest @ ..] => rename::run(&workspace, Arguments::new(rest)).map(done),
        ["remove", rest @ ..] => remove::run(&workspace, Arguments::new(rest)).map(done),
        ["bundle", rest @ ..] => bundle::run(&workspace, Arguments::new(rest)).map(done),
        ["dist", rest @ ..] => dist::run(&workspace, Arguments::new(rest)).map(done),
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

/// A solver's or a file's text, with no control character but its line ends.
fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', "\u{fffd}")
}
