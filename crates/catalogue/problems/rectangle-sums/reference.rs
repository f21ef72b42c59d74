//! The rules, literally: add up each rectangle, cell by cell.

use grid_core::{Frames, Grid, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let queries: usize = input.number()?;
    let table: Grid<u32> = input.number_grid(n, n)?;
    let mut sums = Vec::new();
    for _ in 0..queries {
        let (top, left) = input.position(table.size(), 1)?;
        let (bottom, right) = input.position(table.size(), 1)?;
        let rectangle = (top..=bottom).cartesian_product(left..=right);
        sums.push(rectangle.map(|at| table[at]).sum::<u32>());
    }
    Ok(sums.iter().join("\n"))
}
