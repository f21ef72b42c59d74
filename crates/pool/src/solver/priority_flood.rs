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
#[allow(clippy::cast_possible_truncation)] // `Size` keeps indices within a u32.
pub(super) fn fill(heights: &Grid<i32>, mut water: impl FnMut(usize, u32)) {
    let size = heights.size();
    let cols = size.cols();
    let heights = heights.cells();
    if size.rows() < 3 || cols < 3 {
        return;
    }
    // A step off the left or right edge lands on the opposite border, which is settled.
    let around =
        |cell: usize| [cell.wrapping_sub(cols), cell.wrapping_sub(1), cell + 1, cell + cols];
    let is_open = |settled: &[bool], cell: usize| settled.get(cell) == Some(&false);

    let mut settled = vec![false; heights.len()];
    // Either list can come to hold most of the cells, so their indices are kept short.
    let mut dry: Vec<u32> = size.border().map(|(row, col)| (row * cols + col) as u32).collect();
    let mut flooded: Vec<u32> = Vec::new();
    for &cell in &dry {
        settled[cell as usize] = true;
    }
    let mut shore = RadixQueue::new();
    loop {
        let mut climbed = 0;
        while let Some(cell) = dry.get(climbed).map(|&cell| cell as usize) {
            climbed += 1;
            for near in around(cell) {
                if is_open(&settled, near) && heights[near] >= heights[cell] {
                    settled[near] = true;
                    dry.push(near as u32);
                }
            }
        }
        for cell in dry.drain(..).map(|cell| cell as usize) {
            if around(cell).into_iter().any(|near| is_open(&settled, near)) {
                shore.push(heights[cell], cell);
            }
        }

        let Some((sea, lowest)) = shore.pop() else { return };
        flooded.push(lowest as u32);
        while let Some(cell) = flooded.pop() {
            for near in around(cell as usize) {
                if is_open(&settled, near) {
                    settled[near] = true;
                    if heights[near] <= sea {
                        water(near, sea.abs_diff(heights[near]));
                        flooded.push(near as u32);
                    } else {
                        dry.push(near as u32);
                    }
                }
            }
        }
    }
}
