//! What every grid problem needs. This crate names no problem.
//!
//! - [`Grid`] and [`Size`]: flat storage. [`Size::neighbours4`], [`Size::step`] and [`Direction`] walk it.
//! - [`distances`], [`distances_with_state`] and [`regions`]: BFS and flood fill.
//! - [`Scanner`]: numbers, words and grids in any order. [`Frames`]: a solver's state, for snapshots.
//! - [`read_symbols`] and [`read_numbers`]: the tolerant reader of `ROWS COLS` and a grid.
//!
//! That much is std only. The default feature `lab` adds [`TextProblem`] and [`Problem`], the
//! descriptors through which tools know a problem, and a [`Story`] to tell its trace.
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
#[doc(hidden)]
pub mod tiles;

#[cfg(feature = "lab")]
mod lab;
mod reader;
mod writer;

pub use direction::Direction;
pub use frames::Frames;
pub use grid::Grid;
#[cfg(feature = "lab")]
pub use lab::*;
pub use neighbours::Offset;
pub use reader::{
    Diagnostic, Location, Notation, Numbers, Parsed, printable, read_numbers, read_symbols,
};
pub use regions::{Regions, regions};
pub use scanner::{ScanError, Scanner};
pub use search::distances;
pub use size::{Position, Size, SizeError};
pub use state_search::distances_with_state;
