//! What a search has found: each node's cost, the path to it, and the waves in which it spread.

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::{Frames, Grid, Position, Size};

/// The nodes that a search may visit. A [`Size`] has its positions. `(size, states)` has a
/// `(position, state)` for each state below `states`: keys held, walls broken, or a box's layer.
pub trait Space: Copy {
    /// One of its nodes.
    type Node: Copy;

    /// The grid that its nodes lie on, and how many there are on each cell.
    fn extent(self) -> (Size, usize);

    /// The node's place in a flat array, in which each state is one whole grid.
    fn index(self, node: Self::Node) -> usize;

    /// The node of that index.
    fn node(self, index: usize) -> Self::Node;
}

impl Space for Size {
    type Node = Position;

    fn extent(self) -> (Size, usize) {
        (self, 1)
    }

    #[inline]
    fn index(self, (row, col): Position) -> usize {
        assert!(row < self.rows() && col < self.cols(), "the position is outside the grid");
        row * self.cols() + col
    }

    #[inline]
    fn node(self, index: usize) -> Position {
        (index / self.cols(), index % self.cols())
    }
}

impl Space for (Size, usize) {
    type Node = (Position, usize);

    fn extent(self) -> (Size, usize) {
        self
    }

    #[inline]
    fn index(self, (at, state): (Position, usize)) -> usize {
        state * self.0.cells() + self.0.index(at)
    }

    #[inline]
    fn node(self, index: usize) -> (Position, usize) {
        (self.0.node(index % self.0.cells()), index / self.0.cells())
    }
}

/// A cost as most statements want it printed: -1 if there is no way.
///
/// ```
/// assert_eq!([Some(7), None].map(grid_core::or_minus_one), ["7", "-1"]);
/// ```
pub fn or_minus_one(cost: Option<impl Display>) -> String {
    cost.map_or("-1".to_owned(), |cost| cost.to_string())
}

const UNREACHED: u64 = u64::MAX;

/// The cheapest paths from a search's sources. In a BFS each step costs 1.
///
/// ```
/// let hall = grid_core::Grid::from_rows(["S..#".chars()])?;
/// let size = hall.size();
/// let paths = grid_core::bfs(size, [(0, 0)], |at| {
///     size.neighbours4(at).filter(|&near| hall[near] != '#')
/// });
/// assert_eq!(paths.waves(), [0, 1, 2]);
/// assert_eq!(paths.costs_up_to(1).over(&hall).to_string(), "01.#");
/// # Ok::<(), grid_core::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Paths<S> {
    space: S,
    costs: Vec<u64>,
    /// The index of the node before each on its path. A source has its own.
    parents: Vec<usize>,
}

impl<S: Space> Paths<S> {
    pub(crate) fn new(space: S) -> Self {
        let (size, states) = space.extent();
        let nodes = size.cells() * states;
        Self { space, costs: vec![UNREACHED; nodes], parents: vec![0; nodes] }
    }

    /// Takes the step if it makes `to` cheaper, and tells whether it did.
    #[inline]
    pub(crate) fn improve(&mut self, from: S::Node, to: S::Node, cost: u64) -> bool {
        let to = self.space.index(to);
        let is_cheaper = cost < self.costs[to];
        if is_cheaper {
            self.costs[to] = cost;
            self.parents[to] = self.space.index(from);
        }
        is_cheaper
    }

    /// The least cost of getting to `node`, unless there is no way. O(1).
    pub fn cost(&self, node: S::Node) -> Option<u64> {
        Some(self.costs[self.space.index(node)]).filter(|&cost| cost != UNREACHED)
    }

    /// The nodes of a cheapest path, from a source to `goal`. Empty if there is no way. O(length).
    pub fn path_to(&self, goal: S::Node) -> Vec<S::Node> {
        let last = self.cost(goal).map(|_| self.space.index(goal));
        let parent = |&index: &usize| Some(self.parents[index]).filter(|&parent| parent != index);
        let mut path: Vec<S::Node> =
            std::iter::successors(last, parent).map(|index| self.space.node(index)).collect();
        path.reverse();
        path
    }

    /// The node on a cell that has the least cost, in any state. If there is no way to the cell,
    /// one that has no cost. O(states).
    ///
    /// ```
    /// let size = grid_core::Size::new(1, 2)?;
    /// let paths = grid_core::bfs((size, 3), [((0, 0), 0)], |_| [((0, 1), 2)]);
    /// assert_eq!(paths.cheapest_at((0, 1)), ((0, 1), 2));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    pub fn cheapest_at(&self, at: Position) -> S::Node {
        let (size, _) = self.space.extent();
        let first = size.index(at);
        let in_each_state = (first..self.costs.len()).step_by(size.cells());
        self.space.node(in_each_state.min_by_key(|&index| self.costs[index]).unwrap_or(first))
    }

    /// Every cost that some node has, the least first. O(nodes × log(nodes)).
    pub fn waves(&self) -> Vec<u64> {
        let mut waves: Vec<u64> =
            self.costs.iter().copied().filter(|&cost| cost != UNREACHED).collect();
        waves.sort_unstable();
        waves.dedup();
        waves
    }

    /// The least cost of each cell, in any state. O(nodes).
    pub fn costs(&self) -> Grid<Option<u64>> {
        self.costs_up_to(UNREACHED - 1)
    }

    /// [`Paths::costs`] as they were known when the search had got as far as `wave`. O(nodes).
    pub fn costs_up_to(&self, wave: u64) -> Grid<Option<u64>> {
        let (size, _) = self.space.extent();
        Grid::from_fn(size, |at| {
            let in_each_state = self.costs[size.index(at)..].iter().step_by(size.cells());
            in_each_state.copied().min().filter(|&cost| cost <= wave)
        })
    }

    /// Shows a frame for each wave, titled as in `day 3`: the costs so far, written over `map`.
    /// With states, a wave that reaches no new cell is left out.
    pub fn show_waves(&self, frames: &mut Frames, word: &str, map: &Grid<impl Display>) {
        if frames.is_watched() {
            let waves: BTreeSet<u64> = self.costs().cells().iter().flatten().copied().collect();
            for wave in waves {
                frames.show(format_args!("{word} {wave}"), || self.costs_up_to(wave).over(map));
            }
        }
    }

    /// Shows a frame of `map` with `*` along a cheapest path to `goal`, if there is one.
    pub fn show_path(&self, frames: &mut Frames, goal: S::Node, map: &Grid<impl Display>) {
        if self.cost(goal).is_some() {
            self.show_marked_path(frames, "path", goal, map, |_| '*');
        }
    }

    /// Shows a cheapest path to `goal` under this `title`. `mark` draws each of its nodes: to number
    /// the moves, say, or to point out the walls that are broken. If there is no way, it shows how
    /// far the search got, with `!` on the goal.
    pub fn show_marked_path<M: Display>(
        &self,
        frames: &mut Frames,
        title: impl Display,
        goal: S::Node,
        map: &Grid<impl Display>,
        mark: impl Fn(S::Node) -> M,
    ) {
        let (size, _) = self.space.extent();
        let position = |node| size.node(self.space.index(node) % size.cells());
        if self.cost(goal).is_none() {
            frames.show("no way to !", || self.costs().over(map).marked([position(goal)], '!'));
            return;
        }
        frames.show(title, || {
            let mut picture = Grid::from_fn(size, |at| map[at].to_string());
            for node in self.path_to(goal) {
                picture[position(node)] = mark(node).to_string();
            }
            picture
        });
    }
}
