//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/10026>
//!
//! Two flood fills, in which a cell is joined to the neighbours of its own colour: O(n²) time.

use grid_core::{Frames, Grid, Regions, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let picture = input.char_grid(n, n)?;

    let in_full_colour = regions_of(&picture);
    let without_green = regions_of(&picture.translated("G", "R"));
    frames.legend("a the first region (b the next and so on)");
    frames.show("all colours", || in_full_colour.picture());
    frames.show("red = green", || without_green.picture());
    Ok(format!("{} {}", in_full_colour.sizes.len(), without_green.sizes.len()))
}

fn regions_of(picture: &Grid<char>) -> Regions {
    let alike = |at| picture.neighbours4_where(at, |&colour| colour == picture[at]);
    regions(picture.size(), |_| true, alike)
}
