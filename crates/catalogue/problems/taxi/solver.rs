//! A taxi always fetches the nearest passenger, and of those the topmost and then the leftmost. Each
//! step burns one unit of fuel, and a finished ride earns twice what the ride burnt. Tell the fuel
//! that is left after all rides, or answer -1 if one cannot be made.
//!
//! Two BFS for each passenger: one to choose them, and one for the ride. It takes O(n⁴) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, bfs, or_minus_one};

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
    mut fuel: u64,
    mut waiting: Vec<Passenger>,
    frames: &mut Frames,
) -> Option<u64> {
    let road_beside = |at| map.neighbours4_where(at, |&cell| cell == '.');
    while !waiting.is_empty() {
        let starts = || waiting.iter().map(|passenger| passenger.start);
        let from_taxi = bfs(map.size(), [taxi], road_beside);
        // Tuples compare from the left: by distance, then row, then column.
        let nearest = waiting.iter().copied().min_by_key(|passenger| {
            (from_taxi.cost(passenger.start).unwrap_or(u64::MAX), passenger.start)
        });
        let Passenger { start, goal } = nearest?;
        let Some(fetch) = from_taxi.cost(start) else {
            frames.show("no way to a passenger", || {
                from_taxi.costs().over(map).marked(starts(), '!')
            });
            return None;
        };
        frames.show(format_args!("fuel {fuel}, fetch {fetch}"), || {
            let picture = map.marked(from_taxi.path_to(start), '*').marked(starts(), 'p');
            picture.marked([taxi], 'T').marked([start], 'P')
        });

        let from_start = bfs(map.size(), [start], road_beside);
        let Some(ride) = from_start.cost(goal) else {
            frames.show("no way to the goal", || from_start.costs().over(map).marked([goal], '!'));
            return None;
        };
        let picture = || {
            let path = map.marked(from_start.path_to(goal), '*');
            path.marked([start], 'P').marked([goal], 'G')
        };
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
