//! Shortest paths by breadth-first search (BFS), in which every step costs 1.

use crate::{Grid, Paths, Position, Size, Space, Visited, node_count};

/// The fewest steps from any of `sources` to each node of `space`, and the paths that take them.
/// `successors` gives the nodes that are one step from a node.
///
/// It takes O(nodes + steps) time, and 8 bytes a node.
///
/// ```
/// use grid_core::{Grid, bfs};
///
/// let maze = Grid::from_rows(["S#".chars(), ".E".chars()])?;
/// let open_beside = |at| maze.neighbours4_where(at, |&cell| cell != '#');
/// let paths = bfs(maze.size(), maze.find(&'S'), open_beside);
/// assert_eq!(paths.cost((1, 1)), Some(2));
/// assert_eq!(paths.path_to((1, 1)), [(0, 0), (1, 0), (1, 1)]);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn bfs<S: Space, I: IntoIterator<Item = S::Node>>(
    space: S,
    sources: impl IntoIterator<Item = S::Node>,
    successors: impl FnMut(S::Node) -> I,
) -> Paths<S> {
    // Memory that starts as zeros costs nothing until it is written.
    let mut links = vec![[0; 2]; node_count(space)];
    wave_by_wave(
        space,
        sources,
        successors,
        |_| false,
        |from, to, steps| {
            links[space.index(to)] = Paths::<S>::link(space.index(from), steps);
        },
    );
    Paths { space, links, costs: None }
}

/// The fewest steps from any of `sources` to a node that `is_goal`, unless there is no way.
///
/// It is [`bfs`] for the answer alone. It stops at the goal, and takes one bit a node beside the queue.
///
/// ```
/// use grid_core::{Grid, fewest_steps};
///
/// let maze = Grid::from_rows(["S#E".chars(), "...".chars()])?;
/// let open_beside = |at| maze.neighbours4_where(at, |&cell| cell != '#');
/// assert_eq!(fewest_steps(maze.size(), maze.find(&'S'), |at| maze[at] == 'E', open_beside), Some(4));
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn fewest_steps<S: Space, I: IntoIterator<Item = S::Node>>(
    space: S,
    sources: impl IntoIterator<Item = S::Node>,
    is_goal: impl FnMut(S::Node) -> bool,
    successors: impl FnMut(S::Node) -> I,
) -> Option<u32> {
    wave_by_wave(space, sources, successors, is_goal, |_, _, _| {})
}

/// The fewest steps from any of `sources` to each cell, or `None` if there is no way.
/// `successors` gives the cells that are one step from a cell.
///
/// It is [`bfs`] without the paths: O(cells + steps) time, and 12 bytes a cell beside the queue.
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
    successors: impl FnMut(Position) -> I,
) -> Grid<Option<u32>> {
    // The search jumps about in memory, so it writes to the smallest array that will do: 1 + the
    // steps, or 0 for no way.
    let mut counts = Grid::filled(size, 0_u32);
    wave_by_wave(size, sources, successors, |_| false, |_, to, steps| counts[to] = steps + 1);
    counts.map(|count| count.checked_sub(1))
}

/// The BFS itself. A *wave* is all the nodes that are the same number of steps away, so two lists
/// do for the queue. It gives the steps to the first node that `is_goal`.
///
/// `reach` is told of each node once: where it is reached from, and in how many steps. A source is
/// reached from itself.
#[inline(always)]
fn wave_by_wave<S: Space, I: IntoIterator<Item = S::Node>>(
    space: S,
    sources: impl IntoIterator<Item = S::Node>,
    mut successors: impl FnMut(S::Node) -> I,
    mut is_goal: impl FnMut(S::Node) -> bool,
    mut reach: impl FnMut(S::Node, S::Node, u32),
) -> Option<u32> {
    let mut visited = Visited::new(node_count(space));
    let mut wave = Vec::new();
    sources.into_iter().for_each(|source| {
        if visited.insert(space.index(source)) {
            reach(source, source, 0);
            wave.push(source);
        }
    });
    let mut next_wave = Vec::new();
    let mut steps = 0;
    while !wave.is_empty() {
        for &from in &wave {
            if is_goal(from) {
                return Some(steps);
            }
            successors(from).into_iter().for_each(|to| {
                if visited.insert(space.index(to)) {
                    reach(from, to, steps + 1);
                    next_wave.push(to);
                }
            });
        }
        std::mem::swap(&mut wave, &mut next_wave);
        next_wave.clear();
        steps += 1;
    }
    None
}
