//! Reads a file or stdin and prints the answer.

use problem_name::{PROBLEM, parse, solve};

fn main() -> std::process::ExitCode {
    grid_core::run_program(PROBLEM.name, PROBLEM.question, |input| {
        Ok(parse(input)?.map(|figure| solve(&figure)))
    })
}
