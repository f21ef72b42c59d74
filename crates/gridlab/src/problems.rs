//! The one list of problems.

mod argument;
pub mod cases;
mod folder;
pub mod names;

use grid_task::Source;

pub use argument::ProblemArg;
pub use folder::Needs;

/// The workspace's crates. `cargo xtask new` adds to this list.
#[rustfmt::skip]
pub static ALL: &[&dyn Source] = &[
    &sandcastle::PROBLEM,
    &cheese::PROBLEM,
    &pool::PROBLEM,
];

/// The well-known problems. A crate or a problem file of the same name or number comes first.
pub fn catalogue() -> impl Iterator<Item = &'static dyn Source> + Clone {
    catalogue::ALL.iter().map(|problem| problem as &dyn Source)
}
