//! Go from the top left of a map to the bottom right, breaking at most `k` walls on the way.
//! Count the cells on a shortest such way, both ends included, or answer -1.
//! Statement: <https://acmicpc.net/problem/14442>
//!
//! BFS over (cell, walls broken so far): a cell that is reached later with fewer broken walls is
//! not the same node. One that is reached later with no fewer is of no use, so it is
//! skipped. It takes O(k × rows × cols) time.

use std::cell::Cell;

use grid_core::{Frames, Grid, Paths, Position, ScanError, Scanner, Size, bfs, or_minus_one};

const WALL: char = '1';

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let most_broken: u8 = input.number()?;
    let map = input.char_grid(rows, cols)?;

    let size = map.size();
    // A `Cell` can be changed through a shared reference, as the closures below need.
    let fewest_broken = Grid::filled(size, Cell::new(most_broken + 1));
    let improves = |&(at, broken): &(Position, u8)| {
        let is_fewer = broken < fewest_broken[at].get();
        if is_fewer {
            fewest_broken[at].set(broken);
        }
        is_fewer
    };
    let paths = bfs((size, usize::from(most_broken) + 1), [((0, 0), 0)], |(at, broken)| {
        let broken = u8::try_from(broken).expect("at most 10 walls");
        let steps =
            map.cells_beside(at).map(move |(near, &cell)| (near, broken + u8::from(cell == WALL)));
        steps.filter(improves).map(|(near, broken)| (near, usize::from(broken)))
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
