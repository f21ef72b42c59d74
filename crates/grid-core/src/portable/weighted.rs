//! Shortest paths when the steps have different costs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Paths, Space};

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
    let mut paths = Paths::new(space);
    let mut heap = BinaryHeap::new();
    for source in sources {
        if paths.improve(source, source, 0) {
            heap.push(Reverse((0, space.index(source))));
        }
    }
    while let Some(Reverse((cost, index))) = heap.pop() {
        let from = space.node(index);
        // A node is queued again whenever its cost falls, which leaves stale entries behind.
        if paths.cost(from) != Some(cost) {
            continue;
        }
        for (to, step) in successors(from) {
            let cost = cost.saturating_add(step);
            if paths.improve(from, to, cost) {
                heap.push(Reverse((cost, space.index(to))));
            }
        }
    }
    paths
}
