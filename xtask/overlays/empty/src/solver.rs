//! TODO: say how this solves the problem that `problem.toml` describes.

use grid_core::{Frames, ScanError, Scanner};

/// The answer may be of any type that can be printed. docs/adding-a-problem.md lists the helpers.
pub fn solve(input: &mut Scanner<'_>, _frames: &mut Frames) -> Result<String, ScanError> {
    Err(input.error("src/solver.rs is not written yet"))
}
