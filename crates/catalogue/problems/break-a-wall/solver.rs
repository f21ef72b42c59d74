//! Go from the top left of a map to the bottom right, breaking at most one wall on the way.
//! Count the cells on a shortest such way, both ends included, or answer -1.
//!
//! BFS over (cell, walls broken so far): a cell that is reached later with fewer broken walls is
//! not the same node. It takes O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, bfs, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("01", ".#");

    let size = map.size();
    let paths = bfs((size, 2), [((0, 0), 0)], |(at, broken)| {
        let map = &map;
        let onward =
            size.neighbours4(at).map(move |near| (near, broken + usize::from(map[near] == '#')));
        onward.filter(|&(_, broken)| broken <= 1)
    });
    let best = paths.cheapest_at(size.far_corner());
    let answer = or_minus_one(paths.cost(best).map(|steps| steps + 1));

    frames.legend(
        ". floor, # wall, * path, B broken wall, ! goal out of reach, N steps from the start",
    );
    paths.show_waves(frames, "step", &map);
    let mark = |(at, _)| if map[at] == '#' { 'B' } else { '*' };
    paths.show_marked_path(frames, format_args!("cells: {answer}"), best, &map, mark);
    Ok(answer)
}
