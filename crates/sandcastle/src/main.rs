//! Reads a file or stdin and prints the answer.

#[global_allocator]
static ALLOCATOR: grid_core::Allocator = grid_core::Allocator;

fn main() -> std::process::ExitCode {
    sandcastle::PROBLEM.run_program()
}
