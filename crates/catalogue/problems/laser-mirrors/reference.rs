//! The rules, literally: follow the beam cell by cell. Going on is free, and a turn costs a mirror.

use grid_core::{Direction, Frames, Position, ScanError, Scanner, dijkstra};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u64, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let size = map.size();
    let ends: Vec<Position> = map.find_all(&'C').collect();

    // A beam is a cell and a heading, which is an index into `Direction::ALL`.
    let beams = dijkstra((size, 4), (0..4).map(|heading| (ends[0], heading)), |(at, heading)| {
        let mut moves = vec![((at, (heading + 1) % 4), 1), ((at, (heading + 3) % 4), 1)];
        if let Some(ahead) = size.step(at, Direction::ALL[heading])
            && map[ahead] != '*'
        {
            moves.push(((ahead, heading), 0));
        }
        moves
    });
    let mirrors = (0..4).filter_map(|heading| beams.cost((ends[1], heading))).min();
    mirrors.ok_or_else(|| input.error("the two C cannot be joined"))
}
