//! An offline judge. It names no problem and prints nothing.
//!
//! A [`Plan`] gives the cases of a task, a [`Program`] runs them under a [`Budget`], and
//! [`examine`] puts the two together: it finds the first failure, shrinks it, and looks for
//! a known mistake.
//!
//! Each run is watched by a second process, which is the calling executable started again.
//! So its `main` must begin with [`serve_as_warden`].

mod examine;
mod investigate;
mod parallel;
mod plan;
mod run;

pub use examine::{Finding, Judgement, Stage, examine, run_cases};
pub use investigate::growth::{Growth, Timing};
pub use investigate::hints::{Hint, HintKind};
pub use investigate::solution_time::solution_time;
pub use plan::generated::Progress;
pub use plan::schedule::Schedule;
pub use plan::trust_in_solution::confirm_answer;
pub use plan::{Extras, Plan, Suite};
pub use run::contestant::Contestant;
pub use run::language::Language;
pub use run::messages::{before_crash, clipped, first_error};
pub use run::program::{Build, BuildSite, MOST_FILES_MB, Note, Program};
pub use run::sandbox::{DENIED, why_no_sandbox};
pub use run::signals::on_termination;
pub use run::warden::serve_as_warden;
pub use run::{Budget, Run, Verdict};

/// An input of fewer bytes than this takes a right program next to no time or memory.
const SMALL_INPUT: usize = 2048;
