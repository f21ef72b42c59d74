//! Shortest paths when the steps have different costs.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::{Paths, Space, node_count};

/// The least cost from any of `sources` to each node of `space`, and the paths that have it.
/// `successors` gives the nodes that are one step from a node, each with the cost of that step.
///
/// It takes O(steps × log(nodes)) time, and 16 bytes a node beside the heap.
///
/// ```
/// use grid_core::{Grid, dijkstra};
///
/// let tolls = Grid::from_rows([[0, 9, 1], [1, 1, 1]])?;
/// let size = tolls.size();
/// let paths = dijkstra(size, [(0, 0)], |at| size.neighbours4(at).map(|near| (near, tolls[near])));
/// assert_eq!(paths.cost((0, 2)), Some(4));
///
/// // With a state: 1 once the coupon for one free step has been used.
/// let paths = dijkstra((size, 2), [((0, 0), 0)], |(at, used)| {
///     let mut steps = Vec::new();
///     for near in size.neighbours4(at) {
///         steps.push(((near, used), tolls[near]));
///         steps.extend((used == 0).then_some(((near, 1), 0)));
///     }
///     steps
/// });
/// assert_eq!(paths.cost(((0, 2), 1)), Some(1));
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn dijkstra<S: Space, I: IntoIterator<Item = (S::Node, u64)>>(
    space: S,
    sources: impl IntoIterator<Item = S::Node>,
    mut successors: impl FnMut(S::Node) -> I,
) -> Paths<S> {
    let mut best = Cheapest::new(space);
    let mut heap = BinaryHeap::new();
    for source in sources {
        if best.improve(source, source, 0) {
            heap.push(Reverse((0, space.index(source))));
        }
    }
    while let Some(Reverse((cost, index))) = heap.pop() {
        // A node is queued again whenever its cost falls, which leaves stale entries behind.
        if best.costs[index] != cost {
            continue;
        }
        let from = space.node(index);
        for (to, step) in successors(from) {
            let cost = cost.saturating_add(step);
            if best.improve(from, to, cost) {
                heap.push(Reverse((cost, space.index(to))));
            }
        }
    }
    best.into_paths()
}

/// [`dijkstra`] for steps that cost 0 or 1, which is known as 0-1 BFS. `successors` gives each
/// node with `true` if the step to it costs 1.
///
/// A free step goes to the front of a deque and a paid one to the back. That keeps the deque in
/// order of cost without a heap, so it takes O(nodes + steps) time.
///
/// ```
/// use grid_core::{Grid, zero_one_bfs};
///
/// // Breaking a wall costs 1.
/// let maze = Grid::from_rows([".##.".chars(), "..#.".chars()])?;
/// let paths = zero_one_bfs(maze.size(), [(0, 0)], |at| {
///     maze.cells_beside(at).map(|(near, &cell)| (near, cell == '#'))
/// });
/// assert_eq!(paths.cost((0, 3)), Some(1));
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn zero_one_bfs<S: Space, I: IntoIterator<Item = (S::Node, bool)>>(
    space: S,
    sources: impl IntoIterator<Item = S::Node>,
    mut successors: impl FnMut(S::Node) -> I,
) -> Paths<S> {
    let mut best = Cheapest::new(space);
    let mut deque = VecDeque::new();
    for source in sources {
        if best.improve(source, source, 0) {
            deque.push_back((source, 0));
        }
    }
    while let Some((from, cost)) = deque.pop_front() {
        if best.costs[space.index(from)] != cost {
            continue;
        }
        for (to, is_paid) in successors(from) {
            if !best.improve(from, to, cost + u64::from(is_paid)) {
                continue;
            }
            if is_paid {
                deque.push_back((to, cost + 1));
            } else {
                deque.push_front((to, cost));
            }
        }
    }
    best.into_paths()
}

/// The cheapest way to each node that is known so far.
struct Cheapest<S> {
    space: S,
    costs: Vec<u64>,
    links: Vec<[u32; 2]>,
}

impl<S: Space> Cheapest<S> {
    fn new(space: S) -> Self {
        let nodes = node_count(space);
        Self { space, costs: vec![u64::MAX; nodes], links: vec![[0; 2]; nodes] }
    }

    /// Takes the step if it makes `to` cheaper, and tells whether it did.
    #[inline]
    fn improve(&mut self, from: S::Node, to: S::Node, cost: u64) -> bool {
        let to = self.space.index(to);
        let is_cheaper = cost < self.costs[to];
        if is_cheaper {
            self.costs[to] = cost;
            self.links[to] = Paths::<S>::link(self.space.index(from), 0);
        }
        is_cheaper
    }

    fn into_paths(self) -> Paths<S> {
        Paths { space: self.space, links: self.links, costs: Some(self.costs) }
    }
}
