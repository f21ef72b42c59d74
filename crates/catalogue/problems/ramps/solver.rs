//! Each row and each column of a map of heights is a road. A step of 1 needs a ramp, which lies on
//! `length` level cells on its lower side. Ramps cannot overlap or stick out of the map, and no
//! ramp helps with a greater step. Count the roads that can be walked from end to end.
//! Statement: <https://acmicpc.net/problem/14890>
//!
//! A step leaves no choice of where its ramp goes, so lay them one by one. Turning the columns into
//! rows lets one function check both. It takes O(n²) time.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let length = input.number()?;
    let heights: Grid<u8> = input.number_grid(n, n)?;

    frames.legend(". no ramp, / ramp up, \\ ramp down, N height");
    frames.show("heights", || &heights);
    let mut open_roads = 0;
    for (kind, roads) in [("row", &heights), ("column", &heights.transposed())] {
        for (number, road) in (1..).zip(roads.rows()) {
            let mut marks = vec!['.'; n];
            let walk = (1..n).try_for_each(|next| step_to(next, road, length, &mut marks));
            if walk.is_ok() {
                open_roads += 1;
            }
            let verdict = walk.err().unwrap_or("open");
            frames.show(format_args!("{kind} {number}: {verdict}"), || picture(road, &marks));
        }
    }
    Ok(open_roads)
}

/// Lays the ramp, if one is needed, for the step onto the cell `next`, or tells what prevents it.
fn step_to(
    next: usize,
    road: &[u8],
    length: usize,
    marks: &mut [char],
) -> Result<(), &'static str> {
    let from = road[next - 1];
    let to = road[next];
    if from == to {
        return Ok(());
    }
    if from.abs_diff(to) > 1 {
        return Err("too steep");
    }
    let start = if to > from { next.checked_sub(length).ok_or("sticks out")? } else { next };
    let cells = start..start + length;
    let ground = road.get(cells.clone()).ok_or("sticks out")?;
    if ground.iter().any(|&height| height != from.min(to)) {
        return Err("not level");
    }
    let ramp = &mut marks[cells];
    if ramp.iter().any(|&mark| mark != '.') {
        return Err("ramps overlap");
    }
    ramp.fill(if to > from { '/' } else { '\\' });
    Ok(())
}

/// The marks above the heights.
fn picture(road: &[u8], marks: &[char]) -> Grid<String> {
    let marks: Vec<String> = marks.iter().map(char::to_string).collect();
    let heights = road.iter().map(u8::to_string).collect();
    Grid::from_rows([marks, heights]).expect("a mark for each cell")
}
