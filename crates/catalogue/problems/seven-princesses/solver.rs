//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1941>
//!
//! A group may branch like a T, so walking along paths misses some. Instead, grow each group by a
//! seat beside any of its members. A group is a bit mask, and a set drops those that come twice.

use std::collections::BTreeSet;

use grid_core::{Frames, Position, ScanError, Scanner, Size};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let class = input.char_grid(5, 5)?;
    let size = class.size();

    let mut groups: BTreeSet<u32> = size.positions().map(bit).collect();
    for _ in 2..=7 {
        let mut larger = BTreeSet::new();
        for group in groups {
            for near in members(size, group).flat_map(|at| size.neighbours4(at)) {
                if group & bit(near) == 0 {
                    larger.insert(group | bit(near));
                }
            }
        }
        groups = larger;
    }

    frames.legend("S counts towards the four, Y does not count, . outside the group");
    frames.show("class", || &class);
    let s_seats: u32 = class.find_all(&'S').map(bit).sum();
    let mut count = 0;
    for group in groups {
        if (group & s_seats).count_ones() >= 4 {
            count += 1;
            frames.show(format_args!("group {count}"), || class.marked(members(size, !group), '.'));
        }
    }
    Ok(count)
}

fn bit((row, col): Position) -> u32 {
    1 << (5 * row + col)
}

fn members(size: Size, group: u32) -> impl Iterator<Item = Position> {
    size.positions().filter(move |&at| group & bit(at) != 0)
}
