//! The validated input.

use std::io::Read;

use grid_core::{Diagnostic, Grid, Numbers, Parsed, read_numbers};

/// Heights that differ by less than this are flooded level by level. Each level costs a
/// pass over the grid, so with many more the Priority-Flood wins.
const NARROW_RANGE: u32 = 64;

/// A grid of heights, ready to be solved. Make one with [`parse`] or from a `Grid<i32>`.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub(crate) heights: Heights,
}

#[derive(Clone, Debug)]
pub(crate) enum Heights {
    /// Each height is `base` plus its level.
    Narrow {
        base: i32,
        levels: Grid<u8>,
    },
    Wide(Grid<i32>),
}

impl Terrain {
    pub(crate) fn to_grid(&self) -> Grid<i32> {
        match &self.heights {
            Heights::Narrow { base, levels } => levels.map(|level| base + i32::from(level)),
            Heights::Wide(heights) => heights.clone(),
        }
    }
}

impl From<Grid<i32>> for Terrain {
    // Narrow levels fit a byte. This file goes into bundles, and Rust 1.73 has no `expect`.
    #[allow(clippy::cast_possible_truncation)]
    fn from(heights: Grid<i32>) -> Self {
        let widen = |(low, high): (i32, i32), &height: &i32| (low.min(height), high.max(height));
        let (base, top) = heights.cells().iter().fold((i32::MAX, i32::MIN), widen);
        let heights = if top.abs_diff(base) < NARROW_RANGE {
            Heights::Narrow { base, levels: heights.map(|height| height.abs_diff(base) as u8) }
        } else {
            Heights::Wide(heights)
        };
        Self { heights }
    }
}

/// Reads `ROWS COLS` and then rows of packed digits, or of separated `i32`s.
///
/// # Errors
/// If the input cannot be read or is not such a grid.
pub fn parse(input: impl Read) -> Result<Parsed<Terrain>, Diagnostic> {
    Ok(read_numbers(input)?.map(|numbers| match numbers {
        Numbers::Digits(levels) => Terrain { heights: Heights::Narrow { base: 0, levels } },
        Numbers::Wide(heights) => Terrain::from(heights),
    }))
}
