//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/4963>
//!
//! A flood fill with eight neighbours: O(rows × cols) time a map.

use grid_core::{Frames, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    frames.legend(". sea, a the first island (b the next and so on)");
    let mut answers = Vec::new();
    loop {
        let cols = input.number()?;
        let rows = input.number()?;
        if rows == 0 {
            return Ok(answers.join("\n"));
        }
        let map = input.char_grid(rows, cols)?;
        let size = map.size();
        let islands = regions(size, |at| map[at] == '1', |at| size.neighbours8(at));
        answers.push(islands.sizes.len().to_string());
        frames.show(format_args!("map {}", answers.len()), || islands.picture());
    }
}
