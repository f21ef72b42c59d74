//! What a bundle may hold: std only, edition 2021, and the online judge's last known Rust.

mod flood_fill;
mod frames;
mod grid;
mod paths;
#[expect(clippy::missing_errors_doc, reason = "each method fails if the text is not what it reads")]
mod scanner;
mod search;
mod size;
#[cfg(test)]
mod strict_reader;
mod weighted;

pub use flood_fill::{Regions, regions};
pub use frames::Frames;
pub use grid::Grid;
#[cfg(feature = "lab")]
pub(crate) use grid::{CELL_END, ROW_END};
pub use paths::{Paths, Space, or_minus_one};
pub use scanner::{ScanError, Scanner};
pub use search::{bfs, distances, distances_with_state};
pub use size::{Direction, KNIGHT_JUMPS, Offset, Position, Size, SizeError, manhattan};
pub use weighted::dijkstra;
