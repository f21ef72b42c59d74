//! Trying every set of cells would take too long, so this is a second method: bipartite matching.
//! A bishop pairs a rising diagonal with a falling one, and no diagonal may be in two pairs.

use grid_core::{Frames, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let board = input.char_grid(n, n)?;
    let diagonals = 2 * n - 1;
    let mut crossings = vec![Vec::new(); diagonals];
    for (row, col) in board.find_all(&'1') {
        crossings[row + col].push(row + n - 1 - col);
    }
    let mut partners = vec![None; diagonals];
    for rising in 0..diagonals {
        pair(rising, &crossings, &mut partners, &mut vec![false; diagonals]);
    }
    Ok(partners.iter().flatten().count())
}

/// Finds a falling diagonal for `rising`, and moves earlier bishops if need be (Kuhn's algorithm).
fn pair(
    rising: usize,
    crossings: &[Vec<usize>],
    partners: &mut [Option<usize>],
    is_tried: &mut [bool],
) -> bool {
    for &falling in &crossings[rising] {
        if is_tried[falling] {
            continue;
        }
        is_tried[falling] = true;
        if partners[falling].is_none_or(|other| pair(other, crossings, partners, is_tried)) {
            partners[falling] = Some(rising);
            return true;
        }
    }
    false
}
