//! Priority-Flood (Barnes, Lehman and Mulla 2014), for any heights.
//!
//! The shore starts as the border. Its lowest cell is the lowest way out for whatever lies
//! behind it, so that cell's neighbours can be settled and the shore moves in. Two kinds of
//! cell need not wait their turn in the queue:
//!
//! - A cell at or below the sea is flooded now; nothing in the queue is lower.
//! - A cell uphill of a dry cell is dry too, because water runs off down the slope. A dry
//!   cell is queued only if it may be the way out for a lower neighbour.

use grid_core::Grid;

use super::radix_queue::RadixQueue;

/// Tells `water` the depth on each cell that the sea floods, by its index in `heights`.
pub(super) fn fill(heights: &Grid<i32>, mut water: impl FnMut(usize, u32)) {
    let size = heights.size();
    let (cols, heights) = (size.cols(), heights.cells());
    if size.rows() < 3 || cols < 3 {
        return;
    }
    // A step off the left or right edge lands on the opposite border, which is settled.
    let around =
        |cell: usize| [cell.wrapping_sub(cols), cell.wrapping_sub(1), cell + 1, cell + cols];
    let is_open = |settled: &[bool], cell: usize| settled.get(cell) == Some(&false);

    let mut settled = vec![false; heights.len()];
    let mut dry: Vec<usize> = size.border().map(|(row, col)| row * cols + col).collect();
    for &cell in &dry {
        settled[cell] = true;
    }
    let (mut shore, mut flooded) = (RadixQueue::new(), Vec::new());
    loop {
        let mut climbed = 0;
        while let Some(&cell) = dry.get(climbed) {
            climbed += 1;
            for near in around(cell) {
                if is_open(&settled, near) && heights[near] >= heights[cell] {
                    settled[near] = true;
                    dry.push(near);
                }
            }
        }
        for cell in dry.drain(..) {
            if around(cell).into_iter().any(|near| is_open(&settled, near)) {
                shore.push(heights[cell], cell);
            }
        }

        let Some((sea, lowest)) = shore.pop() else { return };
        flooded.push(lowest);
        while let Some(cell) = flooded.pop() {
            for near in around(cell) {
                if is_open(&settled, near) {
                    settled[near] = true;
                    if heights[near] <= sea {
                        water(near, sea.abs_diff(heights[near]));
                        flooded.push(near);
                    } else {
                        dry.push(near);
                    }
                }
            }
        }
    }
}
