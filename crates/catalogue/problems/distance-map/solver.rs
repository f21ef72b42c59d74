//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14940>
//!
//! One BFS from the goal: O(rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, Steps};

const WALL: u8 = 0;
const GOAL: u8 = 2;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map: Grid<u8> = input.number_grid(rows, cols)?;

    let steps = map.steps_from(map.find(&GOAL), |&cell| cell != WALL);
    let answers = Grid::from_fn(map.size(), |at| match steps.to(at) {
        Some(steps) => i32::try_from(steps).expect("at most a million steps"),
        None if map[at] == WALL => 0,
        None => -1,
    });

    show(frames, &map, &steps);
    Ok(answers.spaced_integers())
}

fn show(frames: &mut Frames, map: &Grid<u8>, steps: &Steps) {
    if !frames.is_watched() {
        return;
    }
    frames.legend(". not reached yet, # wall, ! no way to the goal, N steps from the goal");
    let map = map.map(|cell| if cell == WALL { '#' } else { '.' });
    steps.show_waves(frames, "step", &map);
    frames.show("in the end", || steps.over(&map.translated(".", "!")));
}
