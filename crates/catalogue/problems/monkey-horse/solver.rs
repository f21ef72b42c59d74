//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1600>
//!
//! BFS over (cell, jumps used so far): O(k × rows × cols) time. A cell that is reached later with
//! no fewer jumps is of no use, so it is skipped.

use std::cell::Cell;

use grid_core::{
    Frames, Grid, KNIGHT_JUMPS, Paths, Position, ScanError, Scanner, Size, bfs, or_minus_one,
};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let most_jumps: usize = input.number()?;
    let cols = input.number()?;
    let rows = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("01", ".#");

    let size = map.size();
    // A `Cell` can be changed through a shared reference, as the closures below need. Nothing
    // improves on 0, so no move ends on an obstacle.
    let fewest_used = map.map(|cell| Cell::new(if cell == '#' { 0 } else { most_jumps + 1 }));
    let improves = |&(at, used): &(Position, usize)| {
        let is_fewer = used < fewest_used[at].get();
        if is_fewer {
            fewest_used[at].set(used);
        }
        is_fewer
    };
    let paths = bfs((size, most_jumps + 1), [((0, 0), 0)], |(at, used)| {
        let steps = size.neighbours4(at).map(move |near| (near, used));
        let jumps = size.neighbours(at, &KNIGHT_JUMPS).map(move |far| (far, used + 1));
        steps.chain(jumps).filter(improves)
    });
    let goal = paths.cheapest_at(size.far_corner());

    show(frames, &map, &paths, goal);
    Ok(or_minus_one(paths.cost(goal)))
}

fn show(
    frames: &mut Frames,
    map: &Grid<char>,
    paths: &Paths<(Size, usize)>,
    goal: (Position, usize),
) {
    frames.legend(". ground, # obstacle, ! goal out of reach, N moves from the start");
    paths.show_waves(frames, "move", map);
    paths.show_marked_path(frames, "path", goal, map, |node| or_minus_one(paths.cost(node)));
}
