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
    #[track_caller]
    fn index(self, node: Self::Node) -> usize;

    /// The node of that index.
    fn node(self, index: usize) -> Self::Node;
}

impl Space for Size {
    type Node = Position;

    fn extent(self) -> (Size, usize) {
        (self, 1)
    }

    #[inline(always)]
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

    #[inline(always)]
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
    pub(crate) space: S,
    /// For each node, 1 + the index of the node before it on its path, and its number of steps.
    /// A source comes after itself. Both numbers are 0 if there is no way.
    pub(crate) links: Vec<[u32; 2]>,
    /// The cost of each node, if it is not the number of steps.
    pub(crate) costs: Option<Vec<u64>>,
}

/// How many nodes a space has.
///
/// # Panics
/// If their indices do not fit in 32 bits. That many would not fit in memory either.
pub(crate) fn node_count(space: impl Space) -> usize {
    let (size, states) = space.extent();
    let nodes = size.cells().checked_mul(states).filter(|&nodes| u32::try_from(nodes).is_ok());
    nodes.expect("a search can have at most 4,294,967,295 nodes")
}

impl<S: Space> Paths<S> {
    /// The entry of `links` for a node that is reached from the node with the index `parent`.
    #[allow(clippy::cast_possible_truncation)] // `node_count` has made sure that it fits.
    #[inline(always)]
    pub(crate) fn link(parent: usize, steps: u32) -> [u32; 2] {
        [parent as u32 + 1, steps]
    }

    /// The least cost of getting to `node`, unless there is no way. O(1).
    #[inline]
    #[track_caller]
    pub fn cost(&self, node: S::Node) -> Option<u64> {
        self.cost_at(self.space.index(node))
    }

    #[inline]
    fn cost_at(&self, index: usize) -> Option<u64> {
        let [parent, steps] = self.links[index];
        (parent != 0).then(|| self.costs.as_ref().map_or(steps.into(), |costs| costs[index]))
    }

    fn all_costs(&self) -> impl Iterator<Item = u64> + '_ {
        (0..self.links.len()).filter_map(|index| self.cost_at(index))
    }

    /// The cost of the node that is furthest from the sources, or 0 if there is no source. O(nodes).
    pub fn greatest_cost(&self) -> u64 {
        self.all_costs().max().unwrap_or(0)
    }

    /// The nodes of a cheapest path, from a source to `goal`. Empty if there is no way. O(length).
    pub fn path_to(&self, goal: S::Node) -> Vec<S::Node> {
        let last = self.cost(goal).map(|_| self.space.index(goal));
        let parent = |&index: &usize| {
            Some(self.links[index][0] as usize - 1).filter(|&parent| parent != index)
        };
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
        let in_each_state = (first..self.links.len()).step_by(size.cells());
        let cheapest = in_each_state.min_by_key(|&index| self.cost_at(index).unwrap_or(u64::MAX));
        self.space.node(cheapest.unwrap_or(first))
    }

    /// Every cost that some node has, the least first. O(nodes × log(nodes)).
    pub fn waves(&self) -> Vec<u64> {
        let mut waves: Vec<u64> = self.all_costs().collect();
        waves.sort_unstable();
        waves.dedup();
        waves
    }

    /// The least cost of each cell, in any state. O(nodes).
    pub fn costs(&self) -> Grid<Option<u64>> {
        self.costs_up_to(u64::MAX)
    }

    /// [`Paths::costs`] as they were known when the search had got as far as `wave`. O(nodes).
    pub fn costs_up_to(&self, wave: u64) -> Grid<Option<u64>> {
        let (size, _) = self.space.extent();
        Grid::from_fn(size, |at| {
            let in_each_state = (size.index(at)..self.links.len()).step_by(size.cells());
            in_each_state.filter_map(|index| self.cost_at(index)).min().filter(|&cost| cost <= wave)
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
