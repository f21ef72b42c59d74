//! The rules, literally: test all 480,700 choices of seven seats.

use std::sync::LazyLock;

use grid_core::{Frames, Position, ScanError, Scanner, manhattan};
use itertools::{Itertools, iproduct};

/// These are the same in every class, so they are found only once.
static CONNECTED_GROUPS: LazyLock<Vec<Vec<Position>>> = LazyLock::new(|| {
    iproduct!(0..5, 0..5).combinations(7).filter(|group| is_connected(group)).collect()
});

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let class = input.char_grid(5, 5)?;
    let s_count = |group: &[Position]| group.iter().filter(|&&at| class[at] == 'S').count();
    Ok(CONNECTED_GROUPS.iter().filter(|group| s_count(group) >= 4).count())
}

fn is_connected(group: &[Position]) -> bool {
    let mut unreached = group[1..].to_vec();
    let mut stack = vec![group[0]];
    while let Some(at) = stack.pop() {
        stack.extend(unreached.iter().filter(|&&seat| manhattan(at, seat) == 1));
        unreached.retain(|&seat| manhattan(at, seat) != 1);
    }
    unreached.is_empty()
}
