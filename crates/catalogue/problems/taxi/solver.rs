//! A taxi always fetches the nearest passenger, and of those the topmost and then the leftmost. Each
//! step burns one unit of fuel, and a finished ride earns twice what the ride burnt. Tell the fuel
//! that is left after all rides, or answer -1 if one cannot be made.
//! Statement: <https://acmicpc.net/problem/19238>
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
        ". road, # wall, T taxi, p waiting, P picked up, G goal, * path, ! out of reach, N steps from the taxi",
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
        let fetch = from_taxi.to(start)?;

        let from_start = steps_from(start);
        let Some(ride) = from_start.to(goal) else {
            frames.show("no way to the goal", || from_start.over(map).marked([goal], '!'));
            return None;
        };
        let picture = || route(map, &from_start, goal, 'P').marked([goal], 'G');
        // Arriving with an empty tank is allowed.
        let burnt = fetch + ride;
        if fuel < burnt {
            frames.show(format_args!("ride {ride}: needs {burnt}, has {fuel}"), picture);
            return None;
        }
        fuel = fuel - burnt + 2 * ride;
        frames.show(format_args!("ride {ride}: fuel {fuel}"), picture);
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
    let starts = waiting.iter().map(|passenger| passenger.start);
    match from_taxi.to(start) {
        Some(fetch) => frames.show(format_args!("fuel {fuel}, fetch {fetch}"), || {
            route(map, from_taxi, start, 'T').marked(starts, 'p').marked([start], 'P')
        }),
        None => frames.show("no way to a passenger", || from_taxi.over(map).marked(starts, '!')),
    }
}

/// The map with a shortest path to `goal`, and with `mark` on its first cell.
fn route(map: &Grid<char>, steps: &Steps, goal: Position, mark: char) -> Grid<String> {
    let path = steps.path_to(goal);
    let first = path[0];
    map.marked(path, '*').marked([first], mark)
}
