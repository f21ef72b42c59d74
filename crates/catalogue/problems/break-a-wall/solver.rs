//! Go from the top left of a map to the bottom right, breaking at most one wall on the way.
//! Count the cells on a shortest such way, both ends included, or answer -1.
//!
//! BFS over (cell, walls broken so far): a cell that is reached later with fewer broken walls is
//! not the same node. It takes O(rows × cols) time.

use grid_core::{Frames, Position, ScanError, Scanner, bfs, fewest_steps, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("01", ".#");

    let size = map.size();
    let space = (size, 2);
    let start = ((0, 0), 0);
    let goal = size.far_corner();
    let onward = |(at, broken): (Position, usize)| {
        let steps = map
            .cells_beside(at)
            .map(move |(near, &cell)| (near, broken + usize::from(cell == '#')));
        steps.filter(|&(_, broken)| broken <= 1)
    };
    let steps = fewest_steps(space, [start], |(at, _)| at == goal, onward);
    let answer = or_minus_one(steps.map(|steps| steps + 1));

    if frames.is_watched() {
        frames.legend(
            ". floor, # wall, * path, B broken wall, ! goal out of reach, N steps from the start",
        );
        let paths = bfs(space, [start], onward);
        paths.show_waves(frames, "step", &map);
        let mark = |(at, _)| if map[at] == '#' { 'B' } else { '*' };
        paths.show_marked_path(
            frames,
            format_args!("cells: {answer}"),
            paths.cheapest_at(goal),
            &map,
            mark,
        );
    }
    Ok(answer)
}
