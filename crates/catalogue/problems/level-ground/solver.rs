//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/18111>
//!
//! Try every height. Cells of equal height need the same work, so count them first. Then a try
//! takes 257 steps instead of one for each cell.

use grid_core::{Frames, Grid, ScanError, Scanner};

const MAX_HEIGHT: usize = 256;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let blocks: usize = input.number()?;
    let ground: Grid<usize> = input.number_grid(rows, cols)?;

    let mut counts = [0; MAX_HEIGHT + 1];
    for &height in ground.cells() {
        counts[height] += 1;
    }
    // Going below the lowest cell or above the highest only adds work.
    let lowest = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let highest = counts.iter().rposition(|&count| count > 0).unwrap_or(0);

    frames.legend("N height, or blocks to place (negative: to dig up)");
    frames.show("heights", || &ground);
    let changes = |level: usize| ground.map(|height| level as i128 - height as i128);
    let mut best_seconds = usize::MAX;
    let mut best_level = lowest;
    for level in lowest..=highest {
        let dug: usize = (level..=highest).map(|height| (height - level) * counts[height]).sum();
        let placed: usize = (lowest..level).map(|height| (level - height) * counts[height]).sum();
        let held = blocks + dug;
        if placed > held {
            frames.show(format_args!("to {level}: needs {placed}, has {held}"), || changes(level));
            // A higher level needs even more blocks.
            break;
        }
        let seconds = 2 * dug + placed;
        frames.show(format_args!("to {level}: {seconds} s"), || changes(level));
        // On a tie, `<=` keeps the higher level.
        if seconds <= best_seconds {
            best_seconds = seconds;
            best_level = level;
        }
    }
    frames.show(format_args!("best: to {best_level} in {best_seconds} s"), || changes(best_level));
    Ok(format!("{best_seconds} {best_level}"))
}
