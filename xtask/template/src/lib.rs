//! `problem.toml` has this problem's rules and input, and `src/solver.rs` solves it.

// The solver is submitted as it stands, so it keeps to the online judge's last known Rust.
#[clippy::msrv = "1.73"]
mod solver;

use grid_core::TextProblem;

/// The descriptor through which tools know this problem.
pub static PROBLEM: TextProblem = TextProblem::new(
    "problem-name",
    include_str!("../problem.toml"),
    grid_core::samples!(),
    |input, frames| Ok(ToString::to_string(&solver::solve(input, frames)?)),
)
.with_hard_inputs(grid_core::hard_inputs!());
