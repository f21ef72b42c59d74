//! Reads a file or stdin and prints the answer.

use pool::{PROBLEM, parse, solve};

#[global_allocator]
static ALLOCATOR: grid_core::Allocator = grid_core::Allocator;

fn main() -> std::process::ExitCode {
    grid_core::run_program(PROBLEM.name, PROBLEM.question, |input| {
        Ok(parse(input)?.map(|terrain| solve(&terrain)))
    })
}
