//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17829>
//!
//! Each round leaves a quarter of the numbers, so all rounds together take O(n²) time.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<i32, ScanError> {
    let mut n = input.number()?;
    let mut matrix: Grid<i32> = input.number_grid(n, n)?;

    frames.legend("N a number that is still left");
    frames.show(format_args!("{n} x {n}"), || &matrix);
    while n > 1 {
        n /= 2;
        matrix = Grid::from_fn(input.size(n, n)?, |(row, col)| {
            let mut block = [
                matrix[(2 * row, 2 * col)],
                matrix[(2 * row, 2 * col + 1)],
                matrix[(2 * row + 1, 2 * col)],
                matrix[(2 * row + 1, 2 * col + 1)],
            ];
            // Equal numbers count separately: the second largest of 1, 2, 5 and 5 is 5.
            block.sort_unstable();
            block[2]
        });
        frames.show(format_args!("{n} x {n}"), || &matrix);
    }
    Ok(matrix[(0, 0)])
}
