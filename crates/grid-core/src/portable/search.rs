//! Shortest paths by breadth-first search (BFS), in which every step costs 1.

use crate::{Grid, Paths, Position, Size, Space};

/// The fewest steps from any of `sources` to each node of `space`, and the paths that take them.
/// `successors` gives the nodes that are one step from a node.
///
/// It takes O(nodes + steps) time, and 16 bytes a node.
///
/// ```
/// use grid_core::{Grid, bfs};
///
/// let maze = Grid::from_rows(["S#".chars(), ".E".chars()])?;
/// let size = maze.size();
/// let paths = bfs(size, maze.find(&'S'), |at| {
///     size.neighbours4(at).filter(|&near| maze[near] != '#')
/// });
/// assert_eq!(paths.cost((1, 1)), Some(2));
/// assert_eq!(paths.path_to((1, 1)), [(0, 0), (1, 0), (1, 1)]);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn bfs<S: Space, I: IntoIterator<Item = S::Node>>(
    space: S,
    sources: impl IntoIterator<Item = S::Node>,
    successors: impl FnMut(S::Node) -> I,
) -> Paths<S> {
    let mut paths = Paths::new(space);
    wave_by_wave(sources, successors, |from, to, steps| paths.improve(from, to, steps.into()));
    paths
}

/// The fewest steps from any of `sources` to each cell, or `None` if there is no way.
/// `successors` gives the cells that are one step from a cell.
///
/// It is [`bfs`] without the paths: O(cells + steps) time, and 8 bytes a cell beside the queue.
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
    let mut distances = Grid::filled(size, None);
    wave_by_wave(sources, successors, |_, to, steps| fill_once(&mut distances[to], steps));
    distances
}

/// Like [`distances`], for a walker that also has one of `states` states: the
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
    let successors = |(at, state)| successors(at, state);
    wave_by_wave(sources, successors, |_, (at, state), steps| {
        fill_once(&mut distances[state][at], steps)
    });
    distances
}

/// The BFS itself. `reach` is told of each step, with the number of its wave, and says whether
/// the node is new. A source is reached from itself.
fn wave_by_wave<N: Copy, I: IntoIterator<Item = N>>(
    sources: impl IntoIterator<Item = N>,
    mut successors: impl FnMut(N) -> I,
    mut reach: impl FnMut(N, N, u32) -> bool,
) {
    let mut wave: Vec<N> = sources.into_iter().filter(|&source| reach(source, source, 0)).collect();
    let mut next_wave = Vec::new();
    let mut steps = 0;
    while !wave.is_empty() {
        steps += 1;
        for from in wave.drain(..) {
            for to in successors(from) {
                if reach(from, to, steps) {
                    next_wave.push(to);
                }
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
    }
}

#[inline]
fn fill_once(distance: &mut Option<u32>, steps: u32) -> bool {
    let is_new = distance.is_none();
    if is_new {
        *distance = Some(steps);
    }
    is_new
}
