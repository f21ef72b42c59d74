//! The method to learn: a multi-source BFS from the empty cells.
//!
//! **Idea.** Each sand cell counts down the empty neighbours that it still needs. An empty cell
//! takes 1 from each of its neighbours, once. A cell whose count reaches 0 falls and is queued.
//!
//! **Why it is right.** The queue holds cells in the order of their waves. So the neighbour that
//! brings a count to 0 is the latest one that the cell needs, and the cell falls one wave after it.
//!
//! **Why not rescan.** Looking at every cell in every wave costs cells × waves, and a snake of sand
//! lasts 996,004 waves on a million cells. Here a cell is queued once: O(rows × cols) time.

use std::collections::VecDeque;

use grid_core::{Grid, Position};

use crate::Castle;

/// The number of waves that take something.
pub fn solve(castle: &Castle) -> u64 {
    trace(castle).cells().iter().copied().max().unwrap_or(0).into()
}

/// The wave that takes each cell, or 0 if none does.
pub fn trace(castle: &Castle) -> Grid<u32> {
    let size = castle.strengths.size();
    let mut needs = castle.strengths.clone();
    let mut waves = Grid::filled(size, 0);
    let mut queue: VecDeque<Position> = needs.find_all(&0).collect();
    while let Some(empty) = queue.pop_front() {
        for near in size.neighbours8(empty) {
            if needs[near] == 0 {
                continue;
            }
            needs[near] -= 1;
            if needs[near] == 0 {
                waves[near] = waves[empty] + 1;
                queue.push_back(near);
            }
        }
    }
    waves
}
