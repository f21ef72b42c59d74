//! An offline judge. It names no problem and prints nothing.
//!
//! A [`Plan`] gives the cases, a [`Program`] runs them under a [`Budget`], and [`check`] puts
//! the two together: it finds the first failure, shrinks it, and looks for a known mistake.
//!
//! Each run is watched by a second process, which is the calling executable started again.
//! So its `main` must begin with [`serve_as_warden`].

mod cases;
mod check;
mod diagnose;
mod program;
mod run;
mod shrink;
mod small_grids;
mod warden;

pub use cases::{Case, Plan};
pub use check::{Contestant, Failure, Progress, Report, check, replay};
pub use program::{Build, Language, Program};
pub use run::{Budget, Run, Verdict};
pub use warden::serve_as_warden;
