//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/3197>
//!
//! One BFS from the shore gives each cell the day on which it melts. Then one swan explores,
//! and each day goes on from the ice that stopped it the day before: O(rows × cols) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Size, Steps};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let lake = input.char_grid(rows, cols)?;
    let size = lake.size();
    let swans: Vec<Position> = lake.find_all(&'L').collect();

    let has_ice_beside = |at| lake.neighbours4_where(at, |&cell| cell == 'X').next().is_some();
    let shore = size.positions().filter(|&at| lake[at] != 'X' && has_ice_beside(at));
    let thaw = lake.steps_from(shore, |&cell| cell == 'X');

    let day = meeting_day(&thaw, size, swans[0], swans[1]);
    show(frames, &lake, &thaw, &swans, day);
    Ok(day)
}

fn meeting_day(thaw: &Steps, size: Size, swan: Position, other_swan: Position) -> u32 {
    let mut is_seen = Grid::filled(size, false);
    let mut today = vec![swan];
    let mut day = 0;
    loop {
        let mut tomorrow = Vec::new();
        while let Some(at) = today.pop() {
            if at == other_swan {
                return day;
            }
            for near in size.neighbours4(at) {
                if is_seen[near] {
                    continue;
                }
                is_seen[near] = true;
                if thaw.to(near).unwrap_or(0) <= day {
                    today.push(near);
                } else {
                    tomorrow.push(near);
                }
            }
        }
        today = tomorrow;
        day += 1;
    }
}

fn show(frames: &mut Frames, lake: &Grid<char>, thaw: &Steps, swans: &[Position], last_day: u32) {
    frames.legend(". water, # ice, L swan, * their way");
    let lake_on = |day| {
        Grid::from_fn(lake.size(), |at| if thaw.to(at).unwrap_or(0) <= day { '.' } else { '#' })
    };
    for day in 0..=last_day {
        frames.show(format_args!("day {day}"), || lake_on(day).marked(swans.iter().copied(), 'L'));
    }
    frames.show(format_args!("day {last_day}: they meet"), || {
        let lake = lake_on(last_day);
        let way = lake.steps_from([swans[0]], |&cell| cell == '.').path_to(swans[1]);
        lake.marked(way, '*').marked(swans.iter().copied(), 'L')
    });
}
