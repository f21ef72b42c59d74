//! What every grid problem needs. This crate names no problem.
//!
//! - [`Grid`] and [`Size`]: flat storage. [`Size::neighbours4`], [`Size::step`] and [`Direction`] walk it.
//! - [`distances`], [`distances_with_state`] and [`regions`]: BFS and flood fill.
//! - [`Scanner`]: numbers, words and grids in any order. [`Frames`]: a solver's state, for snapshots.
//! - [`read_symbols`] and [`read_numbers`]: the tolerant reader of `ROWS COLS` and a grid.
//! - [`TextProblem`] and [`Problem`]: the descriptors through which tools know a problem.
//!   A [`Story`] tells a `Problem`'s trace frame by frame.
//!
//! ```
//! use grid_core::{Notation, read_symbols};
//!
//! let grid = read_symbols("2 3\n.1.\n2.3\n".as_bytes(), Notation::new(b'.', b'1'..=b'9'))?.value;
//! let around: Vec<u8> = grid.size().neighbours4((1, 1)).map(|at| grid[at]).collect();
//! assert_eq!(around, [1, 2, 3]);
//! # Ok::<(), grid_core::Diagnostic>(())
//! ```

// What a bundle may hold: std only, edition 2021, and the judge's last known Rust.
#[clippy::msrv = "1.73"]
mod direction;
#[clippy::msrv = "1.73"]
mod frames;
#[clippy::msrv = "1.73"]
mod grid;
#[clippy::msrv = "1.73"]
mod grid_builders;
#[clippy::msrv = "1.73"]
mod grid_text;
#[clippy::msrv = "1.73"]
mod grid_turns;
#[clippy::msrv = "1.73"]
mod neighbours;
#[clippy::msrv = "1.73"]
mod regions;
#[clippy::msrv = "1.73"]
mod scanner;
#[clippy::msrv = "1.73"]
mod search;
#[clippy::msrv = "1.73"]
mod size;
#[clippy::msrv = "1.73"]
mod size_text;
#[clippy::msrv = "1.73"]
mod state_search;
pub mod tiles;

mod allocator;
mod problem;
mod program;
mod reader;
mod story;
mod text_problem;
mod writer;

pub use allocator::Allocator;
pub use direction::Direction;
pub use frames::Frames;
pub use grid::Grid;
pub use neighbours::Offset;
pub use problem::{Instance, Limits, Mistake, Problem, Rng, Sample, Shape, Solution};
pub use program::run_program;
pub use reader::{
    Diagnostic, Location, Notation, Numbers, Parsed, printable, read_numbers, read_symbols,
};
pub use regions::{Regions, regions};
pub use scanner::{ScanError, Scanner};
pub use search::distances;
pub use size::{Position, Size, SizeError};
pub use state_search::distances_with_state;
pub use story::{Narration, Panel, Role, Story, side_by_side};
pub use text_problem::{TextProblem, TextSolver};
