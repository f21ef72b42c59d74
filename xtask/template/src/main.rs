//! Reads a file or stdin and prints the answer.

fn main() -> std::process::ExitCode {
    problem_name::PROBLEM.run_program()
}
