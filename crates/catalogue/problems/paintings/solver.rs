//! Painted cells that touch by their sides form a painting. Print the number of paintings, and then
//! the area of the largest, or 0 if there is none.
//!
//! A flood fill finds the paintings: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let canvas = input.char_grid(rows, cols)?;

    let size = canvas.size();
    let paintings = regions(size, |at| canvas[at] == '1', |at| size.neighbours4(at));
    let count = paintings.sizes.len();
    let largest = paintings.sizes.iter().max().unwrap_or(&0);

    frames.legend(". blank, a the first painting (b the next and so on)");
    frames.show(format_args!("paintings: {count}, largest: {largest}"), || paintings.picture());
    Ok(format!("{count}\n{largest}"))
}
