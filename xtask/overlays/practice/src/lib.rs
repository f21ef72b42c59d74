//! A problem from the catalogue, to practise on. `src/solver.rs` is yours to write, and the tests
//! compare it with the catalogue's solver, which is `src/reference.rs`.

mod reference;
// The solver is submitted as it stands, so it keeps to the online judge's last known Rust.
#[clippy::msrv = "1.73"]
mod solver;

use grid_core::{Frames, TextProblem};

/// The descriptor through which tools know this problem.
pub static PROBLEM: TextProblem = TextProblem::new(
    "problem-name",
    include_str!("../problem.toml"),
    grid_core::samples!(),
    |input, frames| {
        // In tests the reference reads each input first, and refuses one that the statement rules
        // out. Release builds leave that out, so that a bench times your solver alone.
        if cfg!(debug_assertions) {
            reference::solve(&mut input.clone(), &mut Frames::default())?;
        }
        Ok(ToString::to_string(&solver::solve(input, frames)?))
    },
)
.with_reference(|input, frames| Ok(ToString::to_string(&reference::solve(input, frames)?)));
