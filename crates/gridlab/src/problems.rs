//! The one list of problems.

use grid_task::Source;

/// `cargo xtask new` adds to this list.
#[rustfmt::skip]
pub static ALL: &[&dyn Source] = &[
    &sandcastle::PROBLEM,
    &cheese::PROBLEM,
    &pool::PROBLEM,
];
