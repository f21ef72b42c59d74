//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17779>
//!
//! Try every rectangle, and add up the districts: O(n⁶) time, but only about 11,000 rectangles fit.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Size};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let people: Grid<u32> = input.number_grid(n, n)?;

    frames.legend("N people or district (as the frame's heading says)");
    frames.show("people", || &people);
    let populations_of = |diamond: &Diamond| populations(&people, |at| diamond.district(at));
    let best =
        diamonds(people.size()).into_iter().min_by_key(|diamond| gap(populations_of(diamond)));
    let best = best.expect("a diamond fits in a 3 x 3 city");
    let populations = populations_of(&best);
    frames.show(format_args!("best districts: {populations:?} people"), || {
        Grid::from_fn(people.size(), |at| best.district(at))
    });
    Ok(gap(populations))
}

pub fn diamonds(city: Size) -> Vec<Diamond> {
    let mut diamonds = Vec::new();
    for (row, col) in city.positions() {
        for left in 1..=col {
            for right in 1..city.cols() - col {
                if row + left + right < city.rows() {
                    diamonds.push(Diamond { row, col, left, right });
                }
            }
        }
    }
    diamonds
}

pub fn populations(people: &Grid<u32>, district: impl Fn(Position) -> usize) -> [u32; 5] {
    let mut populations = [0; 5];
    for (at, count) in people {
        populations[district(at) - 1] += count;
    }
    populations
}

pub fn gap(mut populations: [u32; 5]) -> u32 {
    populations.sort_unstable();
    populations[4] - populations[0]
}

/// District 5. Its top corner is at `row` and `col`. From there, one side goes `left` steps down
/// and to the left, and the other goes `right` steps down and to the right.
pub struct Diamond {
    pub row: usize,
    pub col: usize,
    pub left: usize,
    pub right: usize,
}

impl Diamond {
    /// The district of a cell, from 1 to 5.
    pub fn district(&self, (row, col): Position) -> usize {
        let left_row = self.row + self.left;
        let right_row = self.row + self.right;
        let bottom_row = left_row + self.right;
        let bottom_col = self.col + self.right - self.left;
        // Each outer district is a corner of the city, cut off by one diagonal side. Along a
        // diagonal, `row + col` or `row - col` stays the same.
        if row < left_row && col <= self.col && row + col < self.row + self.col {
            1
        } else if row <= right_row && col > self.col && row + self.col < self.row + col {
            2
        } else if row >= left_row && col < bottom_col && row + bottom_col > bottom_row + col {
            3
        } else if row > right_row && col >= bottom_col && row + col > bottom_row + bottom_col {
            4
        } else {
            5
        }
    }
}
