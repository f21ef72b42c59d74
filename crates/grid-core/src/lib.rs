//! What every grid problem needs. This crate names no problem.
//!
//! - [`Grid`] and [`Size`]: flat storage. [`Size::neighbours4`], [`Size::step`] and [`Direction`] walk it.
//! - [`bfs`], [`zero_one_bfs`] and [`dijkstra`] find [`Paths`]. [`distances`] gives only their lengths,
//!   and [`fewest_steps`] stops at a goal.
//! - [`regions`] is flood fill, and [`DisjointSets`] is union-find.
//! - [`Scanner`]: numbers, words and grids in any order. [`Frames`]: a solver's state, for snapshots.
//! - [`read_symbols`] and [`read_numbers`]: the tolerant reader of `ROWS COLS` and a grid.
//!
//! All but that reader is std only. The default feature `lab` adds [`TextProblem`] and [`Problem`], the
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

#[clippy::msrv = "1.73"]
mod portable;
#[cfg(feature = "lab")]
mod problem;
mod reader;
mod text;
mod writer;

pub use portable::*;
#[cfg(feature = "lab")]
pub use problem::*;
pub use reader::{Notation, Numbers, Parsed, read_numbers, read_symbols};
pub use text::{
    Diagnostic, Location, Skipped, decode, decoding, is_wide_space, printable, with_plain_spaces,
};
