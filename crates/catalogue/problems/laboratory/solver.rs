//! Viruses spread by sides to every empty cell that they can reach. Build exactly three walls, so
//! that the most empty cells stay safe, and print how many do.
//!
//! Try every three cells, each with a flood fill: at most 37,820 searches of 64 cells.

use grid_core::{Frames, Position, ScanError, Scanner, distances, reachable};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let lab = input.char_grid(rows, cols)?.translated("012", ".#V");
    let size = lab.size();
    let viruses = lab.find_all(&'V').collect_vec();
    let empty = lab.find_all(&'.').collect_vec();

    let open_cells = |walls: [Position; 3]| {
        let mut is_open = lab.map(|cell| cell == '.');
        for wall in walls {
            is_open[wall] = false;
        }
        is_open
    };
    let safe_cells = |walls: [Position; 3]| {
        let is_open = open_cells(walls);
        let open_beside = |at| is_open.neighbours4_where(at, |&is_open| is_open);
        let is_infected = reachable(size, viruses.iter().copied(), open_beside);
        empty.iter().filter(|&&at| !is_infected[at]).count() - walls.len()
    };
    let best = empty.iter().copied().array_combinations().max_by_key(|&walls| safe_cells(walls));
    let best = input.promised(best, "there is room for three walls")?;

    frames.legend(". safe, # wall, W new wall, V virus, N when the virus arrives");
    frames.show("best walls", || lab.marked(best, 'W'));
    let safe = safe_cells(best);
    frames.show(format_args!("after the spread: {safe} safe"), || {
        let is_open = open_cells(best);
        let arrival = distances(size, viruses.clone(), |at| {
            is_open.neighbours4_where(at, |&is_open| is_open)
        });
        arrival.over(&lab).marked(best, 'W')
    });
    Ok(safe)
}
