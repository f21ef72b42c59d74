//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17472>
//!
//! List every possible bridge. Then Prim's algorithm finds a minimum spanning tree: it keeps adding
//! the shortest bridge from a joined island to a new one.

use grid_core::{Direction, Frames, Position, Regions, ScanError, Scanner, or_minus_one, regions};
use itertools::iproduct;

struct Bridge {
    from: usize,
    to: usize,
    cells: Vec<Position>,
}

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let size = map.size();
    let islands = regions(size, |at| map[at] == '1', |at| size.neighbours4(at));
    input.promise((2..=6).contains(&islands.sizes.len()), "there are 2 to 6 islands")?;

    let bridges: Vec<Bridge> = iproduct!(size.positions(), Direction::ALL)
        .filter_map(|(shore, direction)| {
            let from = islands.labels[shore]?;
            let to = size.ray(shore, direction).find_map(|at| islands.labels[at])?;
            let cells = size.ray(shore, direction).take_while(|&at| map[at] == '0').collect();
            Some(Bridge { from, to, cells })
        })
        .filter(|bridge| bridge.cells.len() >= 2)
        .collect();

    frames.legend(". sea, * bridge (straight and at least 2 long), ! island that cannot be joined, a the first island (b the next and so on)");
    frames.show("islands", || islands.picture());
    let mut joined = vec![0];
    let mut built = Vec::new();
    loop {
        let useful = bridges
            .iter()
            .filter(|bridge| joined.contains(&bridge.from) && !joined.contains(&bridge.to));
        let Some(shortest) = useful.min_by_key(|bridge| bridge.cells.len()) else { break };
        joined.push(shortest.to);
        built.extend(shortest.cells.iter().copied());
        frames.show(format_args!("length {}", built.len()), || {
            islands.picture().marked(built.iter().copied(), '*')
        });
    }
    let all_are_joined = joined.len() == islands.sizes.len();
    if !all_are_joined {
        show_cut_off(frames, &islands, &joined, &built);
    }
    Ok(or_minus_one(all_are_joined.then_some(built.len())))
}

fn show_cut_off(frames: &mut Frames, islands: &Regions, joined: &[usize], built: &[Position]) {
    frames.show("no bridge to !", || {
        let is_cut_off = |at| islands.labels[at].is_some_and(|island| !joined.contains(&island));
        let picture = islands.picture().marked(built.iter().copied(), '*');
        picture.marked(picture.size().positions().filter(|&at| is_cut_off(at)), '!')
    });
}
