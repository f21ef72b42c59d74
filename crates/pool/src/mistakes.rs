//! Solvers that are wrong in ways that people's programs often are.

use grid_core::{Grid, Mistake, Position, ScanError, Scanner, Size, Traceable};

use crate::{Terrain, reference};

pub const ALL: &[Mistake] = &[
    Mistake::new("diagonal-leak", "letting water leak diagonally", |input, _| {
        let depths = reference::drain(&Terrain::scan(input)?.cells(), Size::neighbours8);
        Ok(depths.cells().iter().copied().map(u64::from).sum::<u64>().to_string())
    }),
    Mistake::new(
        "line-maxima",
        "using the highest walls in a cell's row and column, though water turns corners",
        |input, _| volume(input, line_maxima),
    ),
    Mistake::new("adjacent-only", "looking only at the 4 adjacent cells", |input, _| {
        volume(input, |ground, at| ground.size().neighbours4(at).map(|near| ground[near]).min())
    }),
];

/// The water on the inner cells, if it stands as high as `surface` says.
fn volume(
    input: &mut Scanner<'_>,
    surface: fn(&Grid<i32>, Position) -> Option<i32>,
) -> Result<String, ScanError> {
    let ground = &Terrain::scan(input)?.cells();
    let inner = ground.size().positions().filter(|&at| ground.size().inset(at) > 0);
    let depths =
        inner.filter_map(|at| Some(surface(ground, at)?.max(ground[at]).abs_diff(ground[at])));
    Ok(depths.map(u64::from).sum::<u64>().to_string())
}

/// The lowest of the highest cells to the left, to the right, above and below.
fn line_maxima(ground: &Grid<i32>, (row, col): Position) -> Option<i32> {
    let size = ground.size();
    let in_row =
        [0..col, col + 1..size.cols()].map(|cols| cols.map(|col| ground[(row, col)]).max());
    let in_col =
        [0..row, row + 1..size.rows()].map(|rows| rows.map(|row| ground[(row, col)]).max());
    in_row.into_iter().chain(in_col).min()?
}
