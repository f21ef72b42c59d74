//! The one list of problems.

pub mod cases;
mod folder;
pub mod names;
pub mod subject;

use grid_task::Source;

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
