//! Each year, ice sinks by its number of sides on the sea. Tell the first year in which it is in
//! several pieces, or 0 if it melts away first.
//!
//! Work out every cell's loss before any cell changes, and count the pieces with a flood fill:
//! O(years × rows × cols) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut ice: Grid<usize> = input.number_grid(rows, cols)?;
    input.promise(pieces(&ice) == 1, "the ice starts in one piece")?;

    frames.legend("0 sea, N height of the ice");
    let size = ice.size();
    let mut year = 0;
    loop {
        let count = pieces(&ice);
        frames.show(format_args!("year {year}, pieces: {count}"), || &ice);
        match count {
            0 => return Ok(0),
            1 => year += 1,
            _ => return Ok(year),
        }
        let sea_sides = |at| size.neighbours4(at).filter(|&near| ice[near] == 0).count();
        let standing = ice.iter().filter(|&(_, &height)| height > 0);
        let losses: Vec<(Position, usize)> = standing.map(|(at, _)| (at, sea_sides(at))).collect();
        for (at, loss) in losses {
            ice[at] = ice[at].saturating_sub(loss);
        }
    }
}

fn pieces(ice: &Grid<usize>) -> usize {
    regions(ice.size(), |at| ice[at] > 0, |at| ice.size().neighbours4(at)).sizes.len()
}
