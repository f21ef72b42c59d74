//! What a bundle may hold: std only, edition 2021, and the online judge's last known Rust.

mod disjoint_sets;
mod flood_fill;
mod frames;
mod grid;
mod grid_copies;
mod grid_text;
mod neighbours;
mod paths;
#[expect(clippy::missing_errors_doc, reason = "each method fails if the text is not what it reads")]
mod scanner;
mod search;
mod size;
mod steps;
#[cfg(test)]
mod strict_reader;
pub mod tiles;
mod visited;
mod weighted;

pub use disjoint_sets::DisjointSets;
pub use flood_fill::{Regions, reachable, region_sizes, regions};
pub use frames::{Frame, Frames, Picture};
pub use grid::{Grid, WithPositions};
pub use neighbours::{Beside, Direction, KNIGHT_JUMPS, Offset};
pub(crate) use paths::node_count;
pub use paths::{Paths, Space, or_minus_one};
pub use scanner::{ScanError, Scanner};
pub use search::{bfs, distances, fewest_steps};
pub use size::{Position, Size, SizeError, manhattan};
pub use steps::Steps;
pub(crate) use visited::Visited;
pub use weighted::{dijkstra, zero_one_bfs};
