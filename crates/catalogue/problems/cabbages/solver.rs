//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1012>
//!
//! A flood fill finds the patches: O(rows × cols) time a field.

use grid_core::{Frames, Grid, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    frames.legend(". soil, a the first patch (b the next and so on)");
    frames.number_from_zero();
    let mut answers = Vec::new();
    for field in 1..=input.number::<usize>()? {
        let cols = input.number()?;
        let rows = input.number()?;
        let size = input.size(rows, cols)?;
        let mut has_cabbage = Grid::filled(size, false);
        for _ in 0..input.number::<usize>()? {
            let (col, row) = input.position(size.transposed(), 0)?;
            has_cabbage[(row, col)] = true;
        }
        let patches = regions(size, |at| has_cabbage[at], |at| size.neighbours4(at));
        frames.show(format_args!("field {field}"), || patches.picture());
        answers.push(patches.sizes.len().to_string());
    }
    Ok(answers.join("\n"))
}
