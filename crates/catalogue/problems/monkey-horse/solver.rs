//! A monkey goes from the top left to the bottom right by steps to a side, and by at most `k` of a
//! knight's jumps, which pass over obstacles. Count the fewest moves, or answer -1.
//!
//! BFS over (cell, jumps used so far): O(k × rows × cols) time.

use grid_core::{
    Frames, KNIGHT_JUMPS, Position, ScanError, Scanner, bfs, fewest_steps, or_minus_one,
};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let most_jumps: usize = input.number()?;
    let cols = input.number()?;
    let rows = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("01", ".#");

    let size = map.size();
    let space = (size, most_jumps + 1);
    let start = ((0, 0), 0);
    let goal = size.far_corner();
    let onward = |(at, used): (Position, usize)| {
        let steps = size.neighbours4(at).map(move |near| (near, used));
        let jumps = size.neighbours(at, &KNIGHT_JUMPS).map(move |far| (far, used + 1));
        steps.chain(jumps).filter(|&(to, used)| used <= most_jumps && map[to] != '#')
    };

    if frames.is_watched() {
        frames.legend(". ground, # obstacle, ! goal out of reach, N moves from the start");
        let paths = bfs(space, [start], onward);
        paths.show_waves(frames, "move", &map);
        let moves = |node| or_minus_one(paths.cost(node));
        paths.show_marked_path(frames, "path", paths.cheapest_at(goal), &map, moves);
    }
    Ok(or_minus_one(fewest_steps(space, [start], |(at, _)| at == goal, onward)))
}
