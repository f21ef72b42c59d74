//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1303>
//!
//! A flood fill for each side: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let field = input.char_grid(rows, cols)?;

    frames.legend(". the other side, a the first group (b the next and so on)");
    let size = field.size();
    let [white, blue] = ['W', 'B'].map(|side| {
        let groups = regions(size, |at| field[at] == side, |at| size.neighbours4(at));
        let power: usize = groups.sizes.iter().map(|soldiers| soldiers * soldiers).sum();
        frames.show(format_args!("side {side}: power {power}"), || groups.picture());
        power
    });
    Ok(format!("{white} {blue}"))
}
