//! Solvers that are wrong in ways that people's programs often are.

use grid_core::Mistake;

use crate::reference;

pub const ALL: &[Mistake] =
    &[Mistake::new("last-step", "counting a last step that removes nothing", |filled| {
        reference::solve(filled).answer + 1
    })];
