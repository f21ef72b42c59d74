//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2206>
//!
//! BFS over (cell, walls broken so far): a cell that is reached later with fewer broken walls is
//! not the same node. It takes O(rows × cols) time.

use grid_core::{Frames, Grid, Paths, ScanError, Scanner, Size, bfs, or_minus_one};

const WALL: char = '1';

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;

    let size = map.size();
    let paths = bfs((size, 2), [((0, 0), 0)], |(at, broken)| {
        let steps = map
            .cells_beside(at)
            .map(move |(near, &cell)| (near, broken + usize::from(cell == WALL)));
        steps.filter(|&(_, broken)| broken <= 1)
    });
    let steps = paths.cost(paths.cheapest_at(size.far_corner()));
    let answer = or_minus_one(steps.map(|steps| steps + 1));

    show(frames, &map, &paths, &answer);
    Ok(answer)
}

fn show(frames: &mut Frames, map: &Grid<char>, paths: &Paths<(Size, usize)>, answer: &str) {
    if !frames.is_watched() {
        return;
    }
    frames.legend(
        ". floor, # wall, * path, B broken wall, ! goal out of reach, N steps from the start",
    );
    let map = map.translated("01", ".#");
    paths.show_waves(frames, "step", &map);
    let goal = paths.cheapest_at(map.size().far_corner());
    let mark = |(at, _)| if map[at] == '#' { 'B' } else { '*' };
    paths.show_marked_path(frames, format_args!("cells: {answer}"), goal, &map, mark);
}
