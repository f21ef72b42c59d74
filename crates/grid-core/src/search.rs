//! Breadth-first search (BFS) over positions.

use std::collections::VecDeque;

use crate::{Grid, Position, Size};

/// The fewest steps from any of `sources` to each cell, or `None` if there is no way.
/// `successors` gives the cells that are one step from a cell.
///
/// It is a multi-source BFS: O(cells + steps) time, and 8 bytes a cell beside the queue.
///
/// ```
/// use grid_core::{Grid, distances};
///
/// let maze = Grid::from_rows(["S#.".chars(), "..#".chars()])?;
/// let size = maze.size();
/// let steps = distances(size, maze.find(&'S'), |at| {
///     size.neighbours4(at).filter(|&near| maze[near] != '#')
/// });
/// assert_eq!((steps[(1, 1)], steps[(0, 2)]), (Some(2), None));
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn distances<I: IntoIterator<Item = Position>>(
    size: Size,
    sources: impl IntoIterator<Item = Position>,
    mut successors: impl FnMut(Position) -> I,
) -> Grid<Option<u32>> {
    let mut distances = Grid::filled(size, None);
    let mut queue: VecDeque<Position> =
        sources.into_iter().filter(|&at| distances[at].replace(0).is_none()).collect();
    while let Some(at) = queue.pop_front() {
        let next = distances[at].map(|distance| distance + 1);
        for near in successors(at) {
            if distances[near].is_none() {
                distances[near] = next;
                queue.push_back(near);
            }
        }
    }
    distances
}
