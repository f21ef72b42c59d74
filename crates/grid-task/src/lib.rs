//! What tools know of any problem. This crate names no problem and starts no process.
//!
//! - A [`Format`] describes a problem's inputs. It validates, generates and shrinks them.
//! - A [`Task`] is a format with limits, samples and something that gives the right answers.
//!   It comes from a problem's crate, or from a [`ProblemFile`].
//! - A [`Case`] is a legal input with its answer. Answers are bytes.
//!
//! ```
//! let file = grid_task::ProblemFile::parse(
//!     r#"
//!     [[input]]
//!     line = ["n 1..9"]
//!     [[input]]
//!     grid = ["n", "n"]
//!     cells = "0 1"
//!     "#,
//! )?;
//! assert!(file.format.validate(b"2\n0 1\n1 1\n").is_ok());
//! let breach = file.format.validate(b"2\n0 1\n1 7\n").unwrap_err();
//! assert_eq!(breach.to_string(), "3:3: found '7', expected a cell: 0 1");
//! # Ok::<(), grid_core::Diagnostic>(())
//! ```

mod answer;
mod case;
mod compiled;
mod cost;
mod eventful;
mod fault;
mod file;
mod format;
mod hardest;
mod random;
mod seen;
mod series;
mod shape;
mod shrink;
mod single_input;
mod solving;
mod steps;
mod task;
mod watchdog;

pub use answer::{on_one_line, same_answer, words};
pub use case::{Case, Checker, Dropped, Ruling, show_input};
pub use compiled::run_solver;
pub use cost::CpuMeter;
pub use eventful::Variety;
pub use file::ProblemFile;
pub use format::Format;
pub use hardest::{Climb, Hardness};
pub use seen::Seen;
pub use series::{Draft, Series};
pub use shape::InputShape;
pub use shrink::Effort;
pub use steps::{Panel, Recording, Story, Walkthrough, layout, side_by_side};
pub use task::{Generator, Oracle, StoredInput, Task};
pub use watchdog::{Breakdown, patiently};
