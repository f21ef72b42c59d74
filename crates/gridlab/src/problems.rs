//! The one list of problems.

use grid_core::Problem;
use grid_task::Task;

/// `cargo xtask new` adds to this list.
#[rustfmt::skip]
pub static ALL: &[&Problem] = &[
    &sandcastle::PROBLEM,
    &cheese::PROBLEM,
    &pool::PROBLEM,
];

pub fn all() -> Vec<Task> {
    ALL.iter().map(|&problem| problem.into()).collect()
}
