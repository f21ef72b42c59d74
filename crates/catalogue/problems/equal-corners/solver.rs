//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1051>
//!
//! Try every square, the largest first: O(rows × cols × side) time.

use grid_core::{Frames, Position, ScanError, Scanner};
use itertools::{Itertools, iproduct};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows: usize = input.number()?;
    let cols = input.number()?;
    let digits = input.char_grid(rows, cols)?;

    frames.legend("N digit, * corner");
    frames.show("digits", || &digits);
    for side in (2..=rows.min(cols)).rev() {
        for top_left in iproduct!(0..=rows - side, 0..=cols - side) {
            let corners = corners(top_left, side);
            if corners.iter().map(|&at| digits[at]).all_equal() {
                frames
                    .show(format_args!("largest: {side} x {side}"), || digits.marked(corners, '*'));
                return Ok(side * side);
            }
        }
    }
    frames.show("only single cells", || digits.marked([(0, 0)], '*'));
    Ok(1)
}

pub fn corners((top, left): Position, side: usize) -> [Position; 4] {
    let bottom = top + side - 1;
    let right = left + side - 1;
    [(top, left), (top, right), (bottom, left), (bottom, right)]
}
