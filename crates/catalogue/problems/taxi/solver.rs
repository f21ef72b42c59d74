//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/19238>
//!
//! Two BFS for each passenger: one to choose them, and one for the ride. It takes O(n⁴) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Steps, or_minus_one};

/// Passengers are kept apart from the map, because one cell can be a start and several goals.
#[derive(Clone, Copy)]
struct Passenger {
    start: Position,
    goal: Position,
}

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let count: usize = input.number()?;
    let fuel = input.number()?;
    let map = input.char_grid(n, n)?.translated("01", ".#");
    let taxi = input.position(map.size(), 1)?;
    input.promise(map[taxi] == '.', "the taxi is not on a wall")?;
    let mut waiting = Vec::new();
    for _ in 0..count {
        let start = input.position(map.size(), 1)?;
        let goal = input.position(map.size(), 1)?;
        input.promise(map[start] == '.' && map[goal] == '.', "no start or goal is on a wall")?;
        input.promise(start != goal, "each passenger's goal differs from their start")?;
        waiting.push(Passenger { start, goal });
    }

    frames.legend(
        ". road, # wall, T taxi, p passenger (p3 is 3 steps away), P the one fetched, G goal, * path, ! out of reach, N steps from the taxi",
    );
    Ok(or_minus_one(fuel_left(&map, taxi, fuel, waiting, frames)))
}

fn fuel_left(
    map: &Grid<char>,
    mut taxi: Position,
    mut fuel: u32,
    mut waiting: Vec<Passenger>,
    frames: &mut Frames,
) -> Option<u32> {
    let steps_from = |start| map.steps_from([start], |&cell| cell == '.');
    while !waiting.is_empty() {
        let from_taxi = steps_from(taxi);
        // Tuples compare from the left: by distance, then row, then column.
        let Passenger { start, goal } = waiting.iter().copied().min_by_key(|passenger| {
            (from_taxi.to(passenger.start).unwrap_or(u32::MAX), passenger.start)
        })?;
        show_fetch(frames, map, &from_taxi, &waiting, start, fuel);
        fuel = fuel.checked_sub(from_taxi.to(start)?)?;

        let from_start = steps_from(start);
        show_ride(frames, map, &from_start, goal, fuel);
        let ride = from_start.to(goal)?;
        // Arriving with an empty tank is allowed.
        fuel = fuel.checked_sub(ride)? + 2 * ride;
        taxi = goal;
        waiting.retain(|passenger| passenger.start != start);
    }
    Some(fuel)
}

/// Shows the taxi's way to the passenger at `start`, or that it has none.
fn show_fetch(
    frames: &mut Frames,
    map: &Grid<char>,
    from_taxi: &Steps,
    waiting: &[Passenger],
    start: Position,
    fuel: u32,
) {
    if !frames.is_watched() {
        return;
    }
    let starts = || waiting.iter().map(|passenger| passenger.start);
    let Some(steps) = from_taxi.to(start) else {
        return frames.show("no way to a passenger", || from_taxi.over(map).marked(starts(), '!'));
    };
    let is_tied = starts().any(|other| other != start && from_taxi.to(other) == Some(steps));
    let reason = if is_tied { "; tie: topmost, then leftmost" } else { "" };
    let place = (start.0 + 1, start.1 + 1);
    frames.show(
        format_args!("fetches {place:?}, {steps} away; {}{reason}", burning(fuel, steps)),
        || {
            let mut picture = route(map, from_taxi, start);
            for at in starts() {
                let mark = if at == start { 'P' } else { 'p' };
                picture[at] =
                    from_taxi.to(at).map_or("!".to_owned(), |steps| format!("{mark}{steps}"));
            }
            picture
        },
    );
}

/// Shows the way from a passenger's start to their `goal`, or that there is none.
fn show_ride(frames: &mut Frames, map: &Grid<char>, from_start: &Steps, goal: Position, fuel: u32) {
    if !frames.is_watched() {
        return;
    }
    let place = (goal.0 + 1, goal.1 + 1);
    let Some(steps) = from_start.to(goal) else {
        return frames.show(format_args!("no way to the goal {place:?}"), || {
            from_start.over(map).marked([goal], '!')
        });
    };
    let mut title = format!("drives to {place:?}, {steps} away; {}", burning(fuel, steps));
    if steps <= fuel {
        title = format!("{title}; earns 2 x {steps}: fuel {}", fuel + steps);
    }
    frames.show(title, || route(map, from_start, goal).marked([goal], 'G'));
}

fn burning(fuel: u32, steps: u32) -> String {
    match fuel.checked_sub(steps) {
        Some(left) => format!("fuel {fuel} - {steps} = {left}"),
        None => format!("fuel {fuel} runs out on the way"),
    }
}

/// The map with the taxi, and a shortest path from it to `goal`.
fn route(map: &Grid<char>, steps: &Steps, goal: Position) -> Grid<String> {
    let path = steps.path_to(goal);
    let taxi = path[0];
    map.marked(path, '*').marked([taxi], 'T')
}
