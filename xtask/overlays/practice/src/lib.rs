//! A problem from the catalogue, to practise on. `src/solver.rs` is yours to write, and the tests
//! compare it with the catalogue's solver, which is `src/reference.rs`.

mod reference;
// The solver is submitted as it stands, so it keeps to the online judge's last known Rust.
#[clippy::msrv = "1.73"]
mod solver;

use grid_core::{TextProblem, TextSolver};

const REFERENCE: TextSolver =
    |input, frames| Ok(ToString::to_string(&reference::solve(input, frames)?));

/// The descriptor through which tools know this problem.
pub static PROBLEM: TextProblem = TextProblem::new(
    "problem-name",
    include_str!("../problem.toml"),
    grid_core::samples!(),
    |input, frames| Ok(ToString::to_string(&solver::solve(input, frames)?)),
)
.with_hard_inputs(grid_core::hard_inputs!())
.with_reference(REFERENCE)
// The reference knows the statement's promises, so your solver need not check them.
.with_validator(REFERENCE);
