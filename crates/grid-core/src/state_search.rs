//! Breadth-first search (BFS) over positions that come with a state.

use std::collections::VecDeque;

use crate::{Grid, Position, Size};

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
