//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2573>
//!
//! Work out every cell's loss before any cell changes, and count the pieces with a flood fill. Most
//! of the map is sea, so keep a list of the ice: O(years × cells of ice) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, region_sizes};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut ice: Grid<usize> = input.number_grid(rows, cols)?;
    let size = ice.size();
    let mut standing: Vec<Position> = size.positions().filter(|&at| ice[at] > 0).collect();

    frames.legend("0 sea, N height of the ice (5-2 is about to lose 2)");
    let mut year = 0;
    loop {
        let is_ice = |at| ice[at] > 0;
        let pieces =
            region_sizes(size, standing.iter().copied(), is_ice, |at| size.neighbours4(at)).len();
        input.promise(year > 0 || pieces == 1, "the ice starts in one piece")?;
        frames.show(format_args!("years gone: {year}; pieces: {pieces}"), || &ice);
        match pieces {
            0 => return Ok(0),
            1 => year += 1,
            _ => return Ok(year),
        }
        let sea_sides = |&at| ice.neighbours4_where(at, |&height| height == 0).count();
        let losses: Vec<usize> = standing.iter().map(sea_sides).collect();
        frames.show(
            format_args!("year {year}: all melt at once; 1 for each side on the sea"),
            || picture(&ice, &standing, &losses),
        );
        for (&at, loss) in standing.iter().zip(losses) {
            ice[at] = ice[at].saturating_sub(loss);
        }
        standing.retain(|&at| ice[at] > 0);
    }
}

fn picture(ice: &Grid<usize>, standing: &[Position], losses: &[usize]) -> Grid<String> {
    let mut picture = ice.map(|height| height.to_string());
    for (&at, loss) in standing.iter().zip(losses) {
        picture[at] = format!("{}-{loss}", ice[at]);
    }
    picture
}
