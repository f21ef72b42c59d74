//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2178>
//!
//! A breadth-first search (BFS) takes cells from the front of a queue, and adds their new neighbours
//! at the back. So it reaches the cells in order of distance: O(rows × cols) time. This solver
//! writes the queue out. The others call `Grid::steps_from`, which does the same.

use std::collections::VecDeque;
use std::iter::successors;

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let maze = input.char_grid(rows, cols)?.translated("10", ".#");
    let size = maze.size();

    let mut steps_to = Grid::filled(size, None);
    let mut came_from = Grid::filled(size, None);
    steps_to[(0, 0)] = Some(0);
    let mut queue = VecDeque::from([((0, 0), 0)]);
    while let Some((at, steps)) = queue.pop_front() {
        for near in maze.neighbours4_where(at, |&cell| cell != '#') {
            // Mark a cell as it enters the queue. If that waited until it leaves, it could enter many times.
            if steps_to[near].is_none() {
                steps_to[near] = Some(steps + 1);
                came_from[near] = Some(at);
                queue.push_back((near, steps + 1));
            }
        }
    }
    let cells = 1 + input.promised(steps_to[size.far_corner()], "there is a way to the exit")?;

    show(frames, &maze, &steps_to, &came_from, cells);
    Ok(cells)
}

/// Shows how far the search had got after each step, and then the path, traced back from the exit.
fn show(
    frames: &mut Frames,
    maze: &Grid<char>,
    steps_to: &Grid<Option<u32>>,
    came_from: &Grid<Option<Position>>,
    cells: u32,
) {
    frames.legend(". floor, # wall, * path, N steps from the start");
    let furthest = steps_to.cells().iter().flatten().copied().max().unwrap_or(0);
    for step in 0..=furthest {
        frames.show(format_args!("step {step}"), || {
            steps_to.map(|steps| steps.filter(|&steps| steps <= step)).over(maze)
        });
    }
    let path = successors(Some(maze.size().far_corner()), |&at| came_from[at]);
    frames.show(format_args!("cells: {cells}"), || maze.marked(path, '*'));
}
