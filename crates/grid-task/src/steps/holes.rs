//! Works out from a trace when each hole opens, so that a story can tell holes from outside air.

use std::collections::VecDeque;

use grid_core::{Grid, Position};

/// For each empty cell, sets `marks` to 1 + the last step in which the cell is sealed. A hole is
/// sealed up to the step that removes the first cell of its wall. Outside air never is.
///
/// Each region is flooded twice, to find that step and to write it, so its cells need no list.
pub(super) fn mark_holes(is_empty: impl Fn(Position) -> bool, marks: &mut Grid<u32>) {
    const SEEN: u32 = u32::MAX;
    let size = marks.size();
    let mut frontier = VecDeque::new();
    // Replaces the mark `old` throughout a region, and returns the step that opens it.
    let mut flood = |marks: &mut Grid<u32>, start: Position, old: u32, new: u32| {
        let mut opens = SEEN - 2;
        marks[start] = new;
        frontier.push_back(start);
        while let Some(at) = frontier.pop_front() {
            if size.inset(at) == 0 {
                opens = 0;
            }
            for near in size.neighbours4(at) {
                if is_empty(near) && marks[near] == old {
                    marks[near] = new;
                    frontier.push_back(near);
                } else if !is_empty(near) && marks[near] > 0 {
                    opens = opens.min(marks[near]);
                }
            }
        }
        opens
    };
    for start in size.positions().filter(|&at| is_empty(at)) {
        if marks[start] == 0 {
            let opens = flood(marks, start, 0, SEEN);
            flood(marks, start, SEEN, opens + 1);
        }
    }
}
