//! Maximum flow, with no greedy choice: a new pipe may push earlier ones onto other routes.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::{Frames, Position, ScanError, Scanner};

/// A cell is two nodes with one edge between them, so only one pipe can pass through it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Node {
    Source,
    Into(Position),
    OutOf(Position),
    Sink,
}

/// For each node, where its unused edges lead.
type Edges = BTreeMap<Node, Vec<Node>>;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let map = input.char_grid(rows, cols)?;
    let mut edges = Edges::new();
    edges.insert(Node::Source, (0..rows).map(|row| Node::Into((row, 0))).collect());
    for at in map.find_all(&'.') {
        let ahead = map.size().neighbours(at, &[(0, 1), (1, 1), (-1, 1)]).map(Node::Into);
        let exits = if at.1 == cols - 1 { vec![Node::Sink] } else { ahead.collect() };
        edges.insert(Node::Into(at), vec![Node::OutOf(at)]);
        edges.insert(Node::OutOf(at), exits);
    }
    let mut pipes = 0;
    while augment(&mut edges, Node::Source, &mut BTreeSet::new()) {
        pipes += 1;
    }
    Ok(pipes)
}

/// Looks for a path to the sink. It reverses the path's edges, so that a later path can undo them.
fn augment(edges: &mut Edges, from: Node, seen: &mut BTreeSet<Node>) -> bool {
    if from == Node::Sink {
        return true;
    }
    for to in edges.get(&from).cloned().unwrap_or_default() {
        if seen.insert(to) && augment(edges, to, seen) {
            edges.entry(from).or_default().retain(|&node| node != to);
            edges.entry(to).or_default().push(from);
            return true;
        }
    }
    false
}
