//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/6087>
//!
//! Each mirror starts a new straight line. So this is a BFS in which one step goes any distance
//! along a line: O(rows × cols × (rows + cols)) time.

use grid_core::{Direction, Frames, Position, ScanError, Scanner, bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u64, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let map = input.char_grid(rows, cols)?.translated("*", "#");
    let ends: Vec<Position> = map.find_all(&'C').collect();

    let size = map.size();
    let paths = bfs(size, [ends[0]], |at| {
        let line = |direction| size.ray(at, direction).take_while(|&far| map[far] != '#');
        Direction::ALL.map(line).into_iter().flatten()
    });
    let lines = input.promised(paths.cost(ends[1]), "the two C can be joined")?;

    frames.legend(". empty, # wall, C end, M mirror, N straight lines to get here");
    paths.show_waves(frames, "line", &map);
    let count = lines - 1;
    let mirrors = paths.path_to(ends[1]).into_iter().filter(|&at| map[at] != 'C');
    frames.show(format_args!("mirrors: {count}"), || map.marked(mirrors, 'M'));
    Ok(count)
}
