//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2146>
//!
//! One BFS from all the land at once gives each sea cell to its nearest island. The shortest bridge
//! passes where two islands' cells meet. Tracing the cells back takes O(n³) time.

use grid_core::{Frames, Grid, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let map = input.char_grid(n, n)?;
    let size = map.size();
    let islands = regions(size, |at| map[at] == '1', |at| size.neighbours4(at));
    input.promise(islands.sizes.len() >= 2, "there are at least two islands")?;

    let from_land = map.steps_from(map.find_all(&'1'), |&cell| cell == '0');
    let nearest = Grid::from_fn(size, |at| islands.labels[from_land.path_to(at)[0]]);
    let distance = |at| from_land.to(at).unwrap_or(0);
    let pairs = size.positions().flat_map(|at| size.neighbours4(at).map(move |near| (at, near)));
    let meetings = pairs.filter(|&(one, other)| nearest[one] != nearest[other]);
    let (one, other) =
        meetings.min_by_key(|&(one, other)| distance(one) + distance(other)).unwrap_or_default();
    let length = distance(one) + distance(other);

    frames.legend(". sea, * bridge, a the first island (b the next and so on)");
    frames.show(format_args!("shortest bridge: {length}"), || {
        let bridge = [one, other].into_iter().flat_map(|end| from_land.path_to(end));
        islands.picture().marked(bridge.filter(|&at| map[at] == '0'), '*')
    });
    Ok(length)
}
