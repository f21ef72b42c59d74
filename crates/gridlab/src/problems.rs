//! The one list of problems.

use grid_core::Problem;

/// `cargo xtask new` adds to this list.
#[rustfmt::skip]
pub static ALL: &[&Problem] = &[
    &sandcastle::PROBLEM,
    &cheese::PROBLEM,
    &pool::PROBLEM,
];
