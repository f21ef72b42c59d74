//! Breadth-first search (BFS) and flood fill.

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

/// Like [`distances`](crate::distances), for a walker that also has one of `states` states: the
/// keys that it holds, the walls that it has broken, or the way that it faces.
/// The result has a grid for each state.
///
/// It takes O(states × cells + steps) time, and 8 bytes for each state of each cell.
///
/// # Panics
/// If a state is not below `states`.
///
/// ```
/// use grid_core::{Grid, distances_with_state};
///
/// // The state is the number of walls broken, which may be 1 at most.
/// let walls = Grid::from_rows([[0, 1, 0, 1, 0]])?;
/// let size = walls.size();
/// let steps = distances_with_state(size, 2, [((0, 0), 0)], |at, broken| {
///     let walls = &walls;
///     let onward = size.neighbours4(at).map(move |near| (near, broken + walls[near]));
///     onward.filter(|&(_, broken)| broken <= 1)
/// });
/// assert_eq!((steps[1][(0, 2)], steps[1][(0, 4)]), (Some(2), None));
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn distances_with_state<I: IntoIterator<Item = (Position, usize)>>(
    size: Size,
    states: usize,
    sources: impl IntoIterator<Item = (Position, usize)>,
    mut successors: impl FnMut(Position, usize) -> I,
) -> Vec<Grid<Option<u32>>> {
    let mut distances = vec![Grid::filled(size, None); states];
    let mut queue: VecDeque<(Position, usize)> = sources
        .into_iter()
        .filter(|&(at, state)| distances[state][at].replace(0).is_none())
        .collect();
    while let Some((at, state)) = queue.pop_front() {
        let next = distances[state][at].map(|distance| distance + 1);
        for (near, state) in successors(at, state) {
            if distances[state][near].is_none() {
                distances[state][near] = next;
                queue.push_back((near, state));
            }
        }
    }
    distances
}

/// The regions of a grid, numbered from 0 in the order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Regions {
    /// The region of each cell that is in one.
    pub labels: Grid<Option<usize>>,
    /// How many cells each region has.
    pub sizes: Vec<usize>,
}

/// Groups the cells for which `belongs` holds. `neighbours` gives the cells that a cell is
/// joined to, which must be mutual; those that do not belong are passed over.
///
/// It takes O(cells + steps) time, with a stack and no recursion.
///
/// ```
/// use grid_core::{Grid, regions};
///
/// let land = Grid::from_rows([[1, 1, 0], [0, 0, 1]])?;
/// let size = land.size();
/// assert_eq!(regions(size, |at| land[at] == 1, |at| size.neighbours4(at)).sizes, [2, 1]);
/// assert_eq!(regions(size, |at| land[at] == 1, |at| size.neighbours8(at)).sizes, [3]);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn regions<I: IntoIterator<Item = Position>>(
    size: Size,
    belongs: impl Fn(Position) -> bool,
    mut neighbours: impl FnMut(Position) -> I,
) -> Regions {
    let mut labels = Grid::filled(size, None);
    let mut sizes = Vec::new();
    let mut stack = Vec::new();
    for start in size.positions() {
        let mut cells = 0;
        stack.push(start);
        while let Some(at) = stack.pop() {
            if labels[at].is_none() && belongs(at) {
                labels[at] = Some(sizes.len());
                cells += 1;
                stack.extend(neighbours(at));
            }
        }
        if cells > 0 {
            sizes.push(cells);
        }
    }
    Regions { labels, sizes }
}
