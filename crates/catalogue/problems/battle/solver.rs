//! A group of `k` soldiers of one side who touch by their sides has the power k². Print the total
//! power of the side `W`, and then that of `B`.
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

/// The statement says that there are soldiers, which most likely means some on each side.
pub fn implied_promises(input: &mut Scanner<'_>) -> Result<(), ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let field = input.char_grid(rows, cols)?;
    let has_soldiers = |side| field.cells().contains(&side);
    input.promise(has_soldiers('W') && has_soldiers('B'), "each side has a soldier")
}
