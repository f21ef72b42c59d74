//! The rules, literally: try every set of bridges, and keep those that join all the islands.

use grid_core::{Direction, Frames, ScanError, Scanner, or_minus_one, regions};
use itertools::{Itertools, iproduct};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let size = map.size();
    let islands = regions(size, |at| map[at] == '1', |at| size.neighbours4(at));
    let count = islands.sizes.len();

    let mut bridges = Vec::new();
    for (shore, direction) in iproduct!(size.positions(), [Direction::Right, Direction::Down]) {
        let length = size.ray(shore, direction).take_while(|&at| map[at] == '0').count();
        let landing = size.ray(shore, direction).nth(length).and_then(|at| islands.labels[at]);
        if let (Some(from), Some(to)) = (islands.labels[shore], landing)
            && length >= 2
        {
            bridges.push(Bridge { ends: [from.min(to), from.max(to)], length });
        }
    }
    // Of several bridges between the same two islands, only the shortest is worth trying.
    bridges.sort_by_key(|bridge| bridge.length);
    let sets = bridges.iter().unique_by(|bridge| bridge.ends).combinations(count - 1);
    let totals = sets
        .filter(|set| joins_all(set, count))
        .map(|set| set.iter().map(|bridge| bridge.length).sum::<usize>());
    Ok(or_minus_one(totals.min()))
}

struct Bridge {
    ends: [usize; 2],
    length: usize,
}

fn joins_all(bridges: &[&Bridge], islands: usize) -> bool {
    let mut is_reached = vec![false; islands];
    is_reached[0] = true;
    for _ in 0..islands {
        for &&Bridge { ends: [one, other], .. } in bridges {
            if is_reached[one] || is_reached[other] {
                is_reached[one] = true;
                is_reached[other] = true;
            }
        }
    }
    !is_reached.contains(&false)
}
