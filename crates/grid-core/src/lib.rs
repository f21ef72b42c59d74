//! What every grid problem needs. This crate names no problem.
//!
//! - [`Grid`] and [`Size`]: flat storage and neighbourhoods.
//! - [`read_symbols`] and [`read_numbers`]: text to grid, with [`Diagnostic`]s that carry a position.
//! - [`tiles`]: sets of cells as 8 × 8 bits, and a flood that works on them.
//! - [`Problem`]: the descriptor through which tools know a problem.
//! - [`Story`]: the frames that a trace stands for.
//!
//! ```
//! use grid_core::{Notation, read_symbols};
//!
//! let grid = read_symbols("2 3\n.1.\n2.3\n".as_bytes(), Notation::new(b'.', b'1'..=b'9'))?.value;
//! let around: Vec<u8> = grid.size().neighbours4((1, 1)).map(|at| grid[at]).collect();
//! assert_eq!(around, [1, 2, 3]);
//! # Ok::<(), grid_core::Diagnostic>(())
//! ```

// The solving path: std only and valid in edition 2021, because bundles are made of it.
mod grid;
mod reader;
mod size;
pub mod tiles;

mod problem;
mod program;
mod story;
mod writer;

pub use grid::Grid;
pub use problem::{Instance, Limits, Mistake, Problem, Rng, Sample, Shape, Solution};
pub use program::run_program;
pub use reader::{
    Diagnostic, Location, Notation, Numbers, Parsed, printable, read_numbers, read_symbols,
};
pub use size::{Position, Size, SizeError};
pub use story::{Narration, Panel, Role, Story, side_by_side};
