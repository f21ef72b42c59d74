//! Count the cells on a shortest way from the top left of a maze to the bottom right, both included.
//!
//! A breadth-first search (BFS) takes cells from the front of a queue, and adds their new neighbours
//! at the back. So it reaches the cells in order of distance: O(rows × cols) time. This solver
//! writes the queue out. The others call `grid_core::bfs`, which does the same.

use std::collections::VecDeque;
use std::iter::successors;

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let maze = input.char_grid(rows, cols)?.translated("10", ".#");
    let size = maze.size();
    frames.legend(". floor, # wall, * path, N steps from the start");

    let mut steps_to = Grid::filled(size, None);
    let mut came_from = Grid::filled(size, None);
    steps_to[(0, 0)] = Some(0);
    let mut queue = VecDeque::from([((0, 0), 0)]);
    let mut next_frame = 0;
    while let Some((at, steps)) = queue.pop_front() {
        if steps == next_frame {
            frames.show(format_args!("step {steps}"), || steps_to.over(&maze));
            next_frame += 1;
        }
        for near in maze.neighbours4_where(at, |&cell| cell != '#') {
            // Mark a cell as it enters the queue. If that waited until it leaves, it could enter many times.
            if steps_to[near].is_none() {
                steps_to[near] = Some(steps + 1);
                came_from[near] = Some(at);
                queue.push_back((near, steps + 1));
            }
        }
    }

    let goal = size.far_corner();
    let cells = 1 + input.promised(steps_to[goal], "there is a way to the exit")?;
    let path = successors(Some(goal), |&at| came_from[at]);
    frames.show(format_args!("cells: {cells}"), || maze.marked(path, '*'));
    Ok(cells)
}
