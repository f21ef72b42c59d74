//! The statement buries the treasure in two places, between which one can walk.

use grid_core::{ScanError, Scanner};

pub fn implied_promises(input: &mut Scanner<'_>) -> Result<(), ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let mut beside_land = map.find_all(&'L').flat_map(|at| map.size().neighbours4(at));
    input.promise(beside_land.any(|near| map[near] == 'L'), "two land cells touch")
}
