//! The statement gives districts 1 to 4 by inequalities. Beside a long, thin district 5, a cell can
//! meet those of two districts. The pictures give it to the one on its own side of district 5, but
//! many programs take the first that fits, or the last. An input must not depend on that choice.

use grid_core::{Grid, Position, ScanError, Scanner};
use itertools::Itertools;

use super::solver::{Diamond, diamonds, gap, populations};

/// Gives the district of a cell.
type Reading = fn(&Diamond, Position) -> usize;

pub fn implied_promises(input: &mut Scanner<'_>) -> Result<(), ScanError> {
    let n = input.number()?;
    let people: Grid<u32> = input.number_grid(n, n)?;
    let (thin, plump): (Vec<_>, Vec<_>) = diamonds(people.size()).into_iter().partition(is_thin);
    let gap_of = |diamond, reading: Reading| gap(populations(&people, |at| reading(diamond, at)));
    let least_of_plump = plump.iter().map(|diamond| gap_of(diamond, Diamond::district)).min();
    let answers = [Diamond::district, first_that_fits, last_that_fits].map(|reading| {
        thin.iter().map(|diamond| gap_of(diamond, reading)).chain(least_of_plump).min()
    });
    input.promise(answers.iter().all_equal(), "each reading of the inequalities gives one answer")
}

/// Any other diamond covers all the cells that meet the inequalities of two districts.
fn is_thin(diamond: &Diamond) -> bool {
    diamond.left.max(diamond.right) > 2 * diamond.left.min(diamond.right) + 1
}

fn first_that_fits(diamond: &Diamond, at: Position) -> usize {
    fitting(diamond, at).iter().position(|&fits| fits).map_or(5, |index| index + 1)
}

fn last_that_fits(diamond: &Diamond, at: Position) -> usize {
    fitting(diamond, at).iter().rposition(|&fits| fits).map_or(5, |index| index + 1)
}

/// For each of districts 1 to 4, whether the cell meets its inequalities and is outside district 5.
fn fitting(diamond: &Diamond, (row, col): Position) -> [bool; 4] {
    if diamond.district((row, col)) == 5 {
        return [false; 4];
    }
    let left_row = diamond.row + diamond.left;
    let right_row = diamond.row + diamond.right;
    let bottom_col = diamond.col + diamond.right - diamond.left;
    [
        row < left_row && col <= diamond.col,
        row <= right_row && col > diamond.col,
        row >= left_row && col < bottom_col,
        row > right_row && col >= bottom_col,
    ]
}
