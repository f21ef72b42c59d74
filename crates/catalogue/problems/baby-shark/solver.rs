//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/16236>
//!
//! One BFS for each meal: O(n⁴) time.

use std::fmt::Display;

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Steps};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let mut sea: Grid<u8> = input.number_grid(n, n)?;
    let mut shark = sea.find(&9).ok_or_else(|| input.error("there is no shark"))?;

    frames.legend("0 water, N size of a fish, S shark, + its way, * fish that it eats, = smaller fish just as near, ! smaller fish out of reach");
    let size = sea.size();
    let mut shark_size = 2;
    let mut eaten = 0;
    let mut time = 0;
    loop {
        sea[shark] = 0;
        let steps = sea.steps_from([shark], |&cell| cell <= shark_size);
        let prey = || size.positions().filter(|&at| (1..shark_size).contains(&sea[at]));
        // Tuples compare from the left: by distance, then row, then column.
        let Some((distance, meal)) = prey().filter_map(|at| Some((steps.to(at)?, at))).min() else {
            frames.show(
                format_args!("time {time}: size {shark_size}; no smaller fish in reach"),
                || sea.marked([shark], 'S').marked(prey(), '!'),
            );
            return Ok(time);
        };
        show_hunt(
            frames,
            format_args!("time {time}: size {shark_size}; eaten at this size: {eaten}"),
            &sea,
            &steps,
            prey(),
            meal,
        );
        time += distance;
        shark = meal;
        eaten += 1;
        if eaten == shark_size {
            shark_size += 1;
            eaten = 0;
        }
    }
}

/// Shows the way to the `meal`, and the other `prey` that is just as near.
fn show_hunt(
    frames: &mut Frames,
    state: impl Display,
    sea: &Grid<u8>,
    steps: &Steps,
    prey: impl Iterator<Item = Position>,
    meal: Position,
) {
    if !frames.is_watched() {
        return;
    }
    let way = steps.path_to(meal);
    let tied: Vec<Position> = prey.filter(|&at| steps.to(at) == steps.to(meal)).collect();
    let reason = if tied.len() > 1 { "; tie: topmost, then leftmost" } else { "" };
    let place = (meal.0 + 1, meal.1 + 1);
    let distance = way.len() - 1;
    frames.show(format_args!("{state}; eats {place:?}, {distance} away{reason}"), || {
        let mut picture = sea.marked([way[0]], 'S');
        for &at in &way[1..distance] {
            picture[at].insert(0, '+');
        }
        for at in tied {
            picture[at].insert(0, if at == meal { '*' } else { '=' });
        }
        picture
    });
}
