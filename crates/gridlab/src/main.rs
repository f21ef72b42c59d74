//! The `gridlab` command. It knows each problem as a `Task`.

mod commands;
mod input;
mod interrupt;
mod output;
mod problems;
mod scratch;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use commands::{Cli, Command, check, explain, export, generate, list, show, solve, validate};
use output::terminal;
use scratch::Scratch;

#[global_allocator]
static ALLOCATOR: grid_core::Allocator = grid_core::Allocator;

/// The exit status. When several inputs differ, the worst wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    /// A check or a validation failed.
    Failed = 1,
    /// Bad input or usage, or the job could not be done.
    Refused = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

fn main() -> ExitCode {
    if let Some(status) = judge::serve_as_warden() {
        return status;
    }
    // On Windows the shell leaves `*.py` to the program.
    let status = run(Cli::parse_from(wild::args_os())).unwrap_or_else(|error| {
        terminal::report(&error);
        Status::Refused
    });
    interrupt::wait_if_exiting();
    ExitCode::from(status as u8)
}

fn run(cli: Cli) -> Result<Status> {
    let scratch = &Scratch::new(!cli.no_sandbox);
    match cli.command {
        Command::List(options) => list::run(&options),
        Command::Show(problem) => show::run(&problem, scratch),
        Command::Solve(options) => solve::run(&options, scratch),
        Command::Explain(options) => explain::run(&options, scratch),
        Command::Gen(options) => generate::run(&options, scratch),
        Command::Validate(options) => validate::run(&options, scratch),
        Command::Check(options) => check::run(&options, scratch),
        Command::Export(options) => export::run(&options, scratch),
        Command::Completions { shell } => {
            // Write to a buffer first, because `clap_complete` panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridlab", &mut script);
            terminal::print(String::from_utf8(script)?.trim_end())?;
            Ok(Status::Done)
        }
    }
}
