//! An offline judge. It names no problem and prints nothing.
//!
//! A [`Plan`] gives the cases of a task, a [`Program`] runs them under a [`Budget`], and
//! [`examine`] puts the two together: it finds the first failure, shrinks it, and looks for
//! a known mistake.
//!
//! Each run is watched by a second process, which is the calling executable started again.
//! So its `main` must begin with [`serve_as_warden`].

mod compat;
mod contestant;
mod diagnose;
mod doubt;
mod examine;
mod extra;
mod growth;
mod hints;
mod language;
mod messages;
mod oracle;
mod parallel;
mod plan;
mod program;
mod run;
mod signals;
mod solution_time;
mod warden;

#[doc(hidden)]
pub use compat::{Case, Failure, Progress, Report, check, replay};
pub use contestant::Contestant;
pub use doubt::confirm_answer;
pub use examine::{FailsAll, Finding, Judgement, Stage, examine, examine_with_extras, run_cases};
pub use extra::ExtraCases;
pub use growth::{Growth, Timing};
pub use hints::{Hint, HintKind};
pub use language::Language;
pub use messages::first_error;
pub use plan::{Plan, Suite};
pub use program::{Build, Note, Program};
pub use run::{Budget, Run, Verdict};
pub use signals::on_termination;
pub use solution_time::solution_time;
pub use warden::serve_as_warden;

/// An input of fewer bytes than this takes a right program next to no time or memory.
const SMALL_INPUT: usize = 2048;
