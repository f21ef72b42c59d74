//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2667>
//!
//! A flood fill finds the blocks: O(n²) time.

use grid_core::{Frames, ScanError, Scanner, regions};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let town = input.char_grid(n, n)?;

    let size = town.size();
    let blocks = regions(size, |at| town[at] == '1', |at| size.neighbours4(at));
    frames.legend(". no house, a the first block (b the next and so on)");
    frames.show("blocks", || blocks.picture());

    let count = blocks.sizes.len();
    Ok([count].into_iter().chain(blocks.sizes.into_iter().sorted()).join("\n"))
}
