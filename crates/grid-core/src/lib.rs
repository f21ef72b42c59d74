//! What a solver of a grid problem needs: grids, their neighbourhoods, searches and a parser.
//!
//! This reads a maze, and finds the fewest steps from `S` to `E`:
//!
//! ```
//! use grid_core::Scanner;
//!
//! let mut input = Scanner::new("2 3\nS#E\n...\n");
//! let rows = input.number()?;
//! let cols = input.number()?;
//! let maze = input.char_grid(rows, cols)?;
//!
//! let steps = maze.steps_from(maze.find(&'S'), |&cell| cell != '#');
//! assert_eq!(steps.to((0, 2)), Some(4));
//! # Ok::<(), grid_core::ScanError>(())
//! ```
//!
//! # The toolbox
//!
//! It needs only `std`, and builds with Rust 1.73.
//!
//! | For | Use |
//! | --- | --- |
//! | Reading | [`Scanner`] |
//! | Cells | [`Grid`], [`Size`], [`Position`] |
//! | Neighbours | [`Grid::neighbours4_where`], [`Grid::neighbours8`], [`Size::step`], [`Direction`] |
//! | Shortest paths by sides | [`Grid::steps_from`] and [`Grid::steps_in_box`], which give [`Steps`] |
//! | With other moves, states or costs | [`distances`], [`fewest_steps`]; [`bfs`], [`zero_one_bfs`] and [`dijkstra`], which give [`Paths`] |
//! | Connected cells | [`reachable`], [`regions`], [`region_sizes`], [`DisjointSets`] |
//! | Showing steps | [`Frames`] |
//! | Bit sets, for tuned solvers | [`tiles`] |
//!
//! # Beyond the toolbox
//!
//! Both features are on by default. Without them, this crate depends on no other.
//!
//! | Feature | Module | For |
//! | --- | --- | --- |
//! | `reader` | `reader` | Reading `ROWS COLS` and a huge grid from a stream, in the forms that people paste |
//! | `reader` | `text` | Decoding a file, and saying where it is wrong |
//! | `lab` | `problem` | Describing a problem's crate to gridlab's tools |
//!
//! The items of these modules can be named from the root too, as in `grid_core::TextProblem`.

#[clippy::msrv = "1.73"]
mod portable;
#[cfg(feature = "lab")]
pub mod problem;
#[cfg(feature = "reader")]
pub mod reader;
#[cfg(feature = "reader")]
pub mod text;

#[doc(inline)]
pub use portable::*;
#[cfg(feature = "lab")]
pub use problem::*;
#[cfg(feature = "reader")]
pub use {reader::*, text::*};
