//! Each day, the ice that has a side on water melts. Count the days until two swans can swim to
//! each other.
//!
//! One BFS from the shore gives each cell the day on which it melts. Then one swan explores,
//! and each day goes on from the ice that stopped it the day before: O(rows × cols) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, bfs, distances};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let lake = input.char_grid(rows, cols)?;
    let size = lake.size();
    let swans: Vec<Position> = lake.find_all(&'L').collect();

    let ice_beside = |at| lake.neighbours4_where(at, |&cell| cell == 'X');
    let shore = size.positions().filter(|&at| lake[at] != 'X' && ice_beside(at).next().is_some());
    let melts = distances(size, shore, ice_beside).map(|day| day.unwrap_or(0));

    let mut is_seen = Grid::filled(size, false);
    let mut today = vec![swans[0]];
    let mut tomorrow = Vec::new();
    let mut answer = 0;
    while let Some(at) = today.pop().filter(|&at| at != swans[1]) {
        for near in size.neighbours4(at) {
            if !is_seen[near] {
                is_seen[near] = true;
                if melts[near] <= answer { today.push(near) } else { tomorrow.push(near) }
            }
        }
        if today.is_empty() {
            std::mem::swap(&mut today, &mut tomorrow);
            answer += 1;
        }
    }

    frames.legend(". water, # ice, L swan, * their way");
    let lake_on = |day| melts.map(|melts| if melts <= day { '.' } else { '#' });
    for day in 0..=answer {
        frames.show(format_args!("day {day}"), || lake_on(day).marked(swans.iter().copied(), 'L'));
    }
    frames.show(format_args!("day {answer}: they meet"), || {
        let swim = bfs(size, [swans[0]], |at| melts.neighbours4_where(at, |&cell| cell <= answer));
        lake_on(answer).marked(swim.path_to(swans[1]), '*').marked(swans.iter().copied(), 'L')
    });
    Ok(answer)
}
