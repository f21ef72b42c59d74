//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/21610>
//!
//! Follow the rules in order: O(moves × n²) time. Only the drift wraps round the edges.

use grid_core::{Frames, Grid, Offset, Position, ScanError, Scanner};

/// Clockwise from the left, as the input numbers them.
const DRIFTS: [Offset; 8] = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
const DIAGONALS: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let moves: usize = input.number()?;
    let mut water: Grid<usize> = input.number_grid(n, n)?;

    frames.legend("N water, * cloud (*3 is over 3 water), ~ just rained on: no cloud forms here");
    let size = water.size();
    let mut clouds = vec![(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)];
    frames.show("start", || picture(&water, &clouds, '*'));
    for number in 1..=moves {
        let direction = input.number::<usize>()? - 1;
        let distance: isize = input.number()?;
        let (down, right) = DRIFTS[direction];
        for cloud in &mut clouds {
            *cloud = size.wrapping_step(*cloud, (down * distance, right * distance));
        }
        let way = DRIFT_NAMES[direction];
        frames.show(format_args!("move {number}: clouds drift; {way} by {distance}"), || {
            picture(&water, &clouds, '*')
        });

        let mut has_rained = Grid::filled(size, false);
        for &at in &clouds {
            has_rained[at] = true;
            water[at] += 1;
        }
        frames.show(format_args!("move {number}: they rain 1; then they vanish"), || {
            picture(&water, &clouds, '~')
        });

        for &at in &clouds {
            water[at] += size.neighbours(at, &DIAGONALS).filter(|&near| water[near] > 0).count();
        }
        frames.show(
            format_args!(
                "move {number}: water copies; +1 for each wet diagonal; not across an edge"
            ),
            || picture(&water, &clouds, '~'),
        );

        clouds = has_rained.find_all(&false).filter(|&at| water[at] >= 2).collect();
        for &at in &clouds {
            water[at] -= 2;
        }
        let count = clouds.len();
        frames.show(format_args!("move {number}: new clouds: {count}; each takes 2 water"), || {
            picture(&water, &clouds, '*')
        });
    }
    let left = water.cells().iter().sum();
    frames.show(format_args!("water left: sum {left}"), || &water);
    Ok(left)
}

const DRIFT_NAMES: [&str; 8] =
    ["left", "up-left", "up", "up-right", "right", "down-right", "down", "down-left"];

/// The water, with `mark` before that of the `marked` cells.
fn picture(water: &Grid<usize>, marked: &[Position], mark: char) -> Grid<String> {
    let mut picture = water.map(|amount| amount.to_string());
    for &at in marked {
        picture[at].insert(0, mark);
    }
    picture
}
