//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1915>
//!
//! For each cell, find the side of the largest square that has its bottom right corner there. It is
//! one more than the least of those above, to the left and diagonally between: O(rows × cols) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::iproduct;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let digits = input.char_grid(rows, cols)?;

    let mut sides = Grid::filled(digits.size(), 0);
    let mut longest = 0;
    let mut corner = (0, 0);
    for (row, col) in digits.find_all(&'1') {
        let side = if row == 0 || col == 0 {
            1
        } else {
            let above = sides[(row - 1, col)];
            let left = sides[(row, col - 1)];
            let diagonal = sides[(row - 1, col - 1)];
            1 + usize::min(above, left).min(diagonal)
        };
        sides[(row, col)] = side;
        if side > longest {
            longest = side;
            corner = (row, col);
        }
    }

    show(frames, &digits, &sides, corner);
    Ok(longest * longest)
}

/// The largest square has its bottom right at `corner`.
fn show(frames: &mut Frames, digits: &Grid<char>, sides: &Grid<usize>, corner: Position) {
    let longest = sides[corner];
    frames.legend(
        "# the largest square, N digit, or side of the square that ends here (as the frame's heading says)",
    );
    frames.show("digits", || digits);
    frames.show("sides", || sides);
    frames.show(format_args!("area: {}", longest * longest), || {
        let steps_back = iproduct!(0..longest, 0..longest);
        digits.marked(steps_back.map(|(up, left)| (corner.0 - up, corner.1 - left)), '#')
    });
}
