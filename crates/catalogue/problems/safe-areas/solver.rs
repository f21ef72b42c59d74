//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2468>
//!
//! A flood fill for each amount of rain is fast enough. But let the water fall instead: then cells
//! only come out, and areas only merge, which union-find follows in nearly O(1) time a cell.

use grid_core::{DisjointSets, Frames, Grid, Position, ScanError, Scanner, Space, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let heights: Grid<u8> = input.number_grid(n, n)?;
    let size = heights.size();
    let mut cells_of_height: Vec<Vec<Position>> = vec![Vec::new(); 256];
    for (at, &height) in &heights {
        cells_of_height[usize::from(height)].push(at);
    }

    frames.legend(". flooded, a the first dry area (b the next and so on)");
    let dry_above =
        |rain| regions(size, |at| heights[at] > rain, |at| size.neighbours4(at)).picture();
    let mut groups = DisjointSets::new(size.cells());
    let mut areas = 0;
    let mut best = (0, 0);
    for rain in (0..u8::MAX).rev() {
        let emerging = &cells_of_height[usize::from(rain) + 1];
        areas += emerging.len();
        for &at in emerging {
            for near in heights.neighbours4_where(at, |&height| height > rain) {
                areas -= usize::from(groups.merge(size.index(at), size.index(near)));
            }
        }
        if !emerging.is_empty() {
            frames.show(format_args!("rain {rain}: {areas}"), || dry_above(rain));
            best = best.max((areas, rain));
        }
    }
    let (most, rain) = best;
    frames.show(format_args!("most: rain {rain}"), || dry_above(rain));
    Ok(most)
}
