//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1743>
//!
//! A flood fill finds the heaps: O(rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let size = input.size(rows, cols)?;
    let mut has_food = Grid::filled(size, false);
    for _ in 0..input.number::<usize>()? {
        has_food[input.position(size, 1)?] = true;
    }

    let heaps = regions(size, |at| has_food[at], |at| size.neighbours4(at));
    let (cells, largest) = heaps.sizes.iter().copied().zip(0..).max().unwrap_or_default();

    frames.legend(". clean, * the largest heap, a the first heap (b the next and so on)");
    frames.show("heaps", || heaps.picture());
    frames.show(format_args!("largest: {cells}"), || {
        heaps.picture().marked(heaps.labels.find_all(&Some(largest)), '*')
    });
    Ok(cells)
}
