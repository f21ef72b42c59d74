//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17836>
//!
//! He either walks round the walls, or fetches the sword and then goes straight. One BFS gives the
//! hours to both the princess and the sword: O(rows × cols) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Steps, manhattan};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let limit: u32 = input.number()?;
    let castle = input.char_grid(rows, cols)?.translated("012", ".#S");
    let size = castle.size();
    let sword = input.promised(castle.find(&'S'), "there is a sword")?;
    let princess = size.far_corner();

    let hours = castle.steps_from([(0, 0)], |&cell| cell != '#');
    let unarmed = hours.to(princess);
    let straight = u32::try_from(manhattan(sword, princess)).expect("a small castle");
    let armed = hours.to(sword).map(|to_sword| to_sword + straight);
    let fewest = [unarmed, armed].into_iter().flatten().min();
    let in_time = fewest.filter(|&fewest| fewest <= limit);

    show(frames, &castle, limit, &hours, sword, armed);
    Ok(in_time.map_or("Fail".to_owned(), |fewest| fewest.to_string()))
}

/// Shows both routes. The one with the sword takes `armed` hours.
fn show(
    frames: &mut Frames,
    castle: &Grid<char>,
    limit: u32,
    hours: &Steps,
    sword: Position,
    armed: Option<u32>,
) {
    frames.legend(
        ". floor, # wall, S sword, * path, + path with the sword, ! out of reach, N hours from the start",
    );
    frames.show(format_args!("limit: {limit}"), || castle);
    let princess = castle.size().far_corner();
    let way_to = |goal| castle.marked(hours.path_to(goal), '*');
    let no_way_to = |goal| hours.over(castle).marked([goal], '!');
    match hours.to(princess) {
        Some(unarmed) => frames.show(format_args!("no sword: {unarmed}"), || way_to(princess)),
        None => frames.show("no way with no sword", || no_way_to(princess)),
    }
    match armed {
        Some(armed) => frames.show(format_args!("with the sword: {armed}"), || {
            let down = (sword.0..=princess.0).map(|row| (row, sword.1));
            let right = (sword.1..=princess.1).map(|col| (princess.0, col));
            way_to(sword).marked(down.chain(right), '+').marked([sword], 'S')
        }),
        None => frames.show("no way to the sword", || no_way_to(sword)),
    }
    if hours.to(princess).is_some_and(|unarmed| unarmed <= armed.unwrap_or(u32::MAX)) {
        frames.show("best: no sword", || way_to(princess));
    }
}
