//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14890>
//!
//! A step leaves no choice of where its ramp goes, so lay them one by one. Turning the columns into
//! rows lets one function check both. It takes O(n²) time.

use grid_core::{Frames, Grid, ScanError, Scanner, Size};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let length = input.number()?;
    let heights: Grid<u8> = input.number_grid(n, n)?;

    frames.legend("N height, / ramp up on it, \\ ramp down on it, . another road");
    frames.show(format_args!("heights; ramp length {length}"), || &heights);
    let mut open_roads = 0;
    for (kind, roads) in [("row", &heights), ("column", &heights.transposed())] {
        for (number, road) in (1..).zip(roads.rows()) {
            let mut marks = vec!['.'; n];
            let obstacle = (1..n)
                .find_map(|next| Some((next, step_to(next, road, length, &mut marks).err()?)));
            let draw = || picture(kind, number, road, &marks);
            if let Some((next, why)) = obstacle {
                frames.show(
                    format_args!(
                        "{kind} {number}: closed; from cell {next} to {}; {why}",
                        next + 1
                    ),
                    draw,
                );
            } else {
                open_roads += 1;
                frames.show(format_args!("{kind} {number}: open; open so far: {open_roads}"), draw);
            }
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
        return Err("a step of 2 or more");
    }
    let start =
        if to > from { next.checked_sub(length).ok_or("the ramp sticks out")? } else { next };
    let cells = start..start + length;
    let ground = road.get(cells.clone()).ok_or("the ramp sticks out")?;
    if ground.iter().any(|&height| height != from.min(to)) {
        return Err("the ground is not level");
    }
    let ramp = &mut marks[cells];
    if ramp.iter().any(|&mark| mark != '.') {
        return Err("ramps overlap");
    }
    ramp.fill(if to > from { '/' } else { '\\' });
    Ok(())
}

/// One road in its place on the map, with its ramps.
fn picture(kind: &str, number: usize, road: &[u8], marks: &[char]) -> Grid<String> {
    let size = Size::new(road.len(), road.len()).expect("the size of the map");
    Grid::from_fn(size, |(row, col)| {
        let (across, along) = if kind == "row" { (row, col) } else { (col, row) };
        if across + 1 != number {
            ".".to_owned()
        } else if marks[along] == '.' {
            road[along].to_string()
        } else {
            format!("{}{}", marks[along], road[along])
        }
    })
}
