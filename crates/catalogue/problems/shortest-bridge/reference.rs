//! The rules, literally: from each island in turn, search over the sea for any other land.

use grid_core::{Frames, ScanError, Scanner, distances, regions};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let map = input.char_grid(n, n)?;
    let size = map.size();
    let islands = regions(size, |at| map[at] == '1', |at| size.neighbours4(at));

    let mut lengths = Vec::new();
    for island in 0..islands.sizes.len() {
        let is_home = |at| islands.labels[at] == Some(island);
        let home = size.positions().filter(|&at| is_home(at));
        let steps =
            distances(size, home, |at| size.neighbours4(at).filter(|&near| map[near] == '0'));
        let other_land = map.find_all(&'1').filter(|&at| !is_home(at));
        lengths.extend(other_land.flat_map(|at| size.neighbours4(at)).filter_map(|end| steps[end]));
    }
    lengths.into_iter().min().ok_or_else(|| input.error("there is no second island"))
}
