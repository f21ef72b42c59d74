//! Fire spreads by a cell a minute, and a person walks as fast. Count the minutes until they can
//! step off the map, or answer `IMPOSSIBLE`.
//!
//! One BFS for the fire and one for the person: O(rows × cols) time. A border cell that the person
//! reaches first is an exit. Had the fire cut the way there, it would have got there as early.

use grid_core::{Frames, Grid, ScanError, Scanner, distances};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let maze = input.char_grid(rows, cols)?;

    let size = maze.size();
    let open_beside = |at| size.neighbours4(at).filter(|&near| maze[near] != '#');
    let fire = distances(size, maze.find_all(&'F'), open_beside);
    let person = distances(size, maze.find(&'J'), open_beside);
    let safe_arrival =
        |at| person[at].filter(|&minute| fire[at].is_none_or(|burns| minute < burns));
    let exit = size.border().filter_map(|at| Some((safe_arrival(at)?, at))).min();

    frames.legend(
        ". floor, # wall, F fire, J where the person can be, * way out, ! exit out of reach",
    );
    let picture = |now: u32| {
        let by_now = |minute: Option<u32>| minute.is_some_and(|minute| minute <= now);
        Grid::from_fn(size, |at| {
            if by_now(fire[at]) {
                'F'
            } else if by_now(safe_arrival(at)) {
                'J'
            } else {
                maze[at]
            }
        })
    };
    let last = match exit {
        Some((minute, _)) => minute,
        None => size.positions().filter_map(safe_arrival).max().unwrap_or(0) + 1,
    };
    for now in 0..=last {
        frames.show(format_args!("minute {now}"), || picture(now));
    }
    let Some((_, door)) = exit else {
        let exits = size.border().filter(|&at| maze[at] != '#');
        frames.show("no way out", || picture(last).marked(exits, '!'));
        return Ok("IMPOSSIBLE".to_owned());
    };
    let answer = last + 1;
    frames.show(format_args!("minute {answer}: out"), || picture(last).marked([door], '*'));
    Ok(answer.to_string())
}
