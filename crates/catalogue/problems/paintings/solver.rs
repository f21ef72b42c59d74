//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1926>
//!
//! A flood fill finds the paintings: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, region_sizes, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let canvas = input.char_grid(rows, cols)?;

    let size = canvas.size();
    let is_painted = |at| canvas[at] == '1';
    let beside = |at| size.neighbours4(at);
    let areas = region_sizes(size, size.positions(), is_painted, beside);
    let count = areas.len();
    let largest = areas.iter().max().unwrap_or(&0);

    frames.legend(". blank, a the first painting (b the next and so on)");
    frames.show(format_args!("paintings: {count}, largest: {largest}"), || {
        regions(size, is_painted, beside).picture()
    });
    Ok(format!("{count}\n{largest}"))
}
