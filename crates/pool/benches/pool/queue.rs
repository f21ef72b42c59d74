//! The rival: flood inwards from the border, lowest cell first. Digits get a
//! padded byte grid and a bucket of cells for each height; wide heights get a binary heap.

#![expect(clippy::cast_possible_truncation, reason = "`Size` keeps indices within a u32")]

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Read;

use grid_core::{Grid, Numbers, read_numbers};

pub fn answer(input: &mut dyn Read) -> u64 {
    match read_numbers(input).expect("a valid grid").value {
        Numbers::Digits(grid) => with_buckets(&grid),
        Numbers::Wide(grid) => with_a_heap(&grid),
    }
}

fn with_buckets(grid: &Grid<u8>) -> u64 {
    const SEEN: u8 = u8::MAX;
    let stride = grid.size().cols() + 2;
    let mut height = vec![SEEN; (grid.size().rows() + 2) * stride];
    for (row, start) in grid.rows().zip((stride + 1..).step_by(stride)) {
        height[start..start + row.len()].copy_from_slice(row);
    }
    let mut buckets: [Vec<u32>; 10] = Default::default();
    for at @ (row, col) in grid.size().border() {
        let cell = (row + 1) * stride + col + 1;
        buckets[usize::from(grid[at])].push(cell as u32);
        height[cell] = SEEN;
    }

    let mut volume = 0;
    for level in 0..10 {
        while let Some(cell) = buckets[usize::from(level)].pop() {
            let cell = cell as usize;
            for near in [cell - stride, cell + stride, cell - 1, cell + 1] {
                let ground = height[near];
                if ground != SEEN {
                    height[near] = SEEN;
                    let surface = ground.max(level);
                    volume += u64::from(surface - ground);
                    buckets[usize::from(surface)].push(near as u32);
                }
            }
        }
    }
    volume
}

fn with_a_heap(grid: &Grid<i32>) -> u64 {
    let cols = grid.size().cols();
    let ground = grid.cells();
    let mut seen = vec![false; ground.len()];
    let mut shore = BinaryHeap::new();
    for at @ (row, col) in grid.size().border() {
        seen[row * cols + col] = true;
        shore.push(Reverse((grid[at], (row * cols + col) as u32)));
    }

    let mut volume = 0;
    while let Some(Reverse((level, cell))) = shore.pop() {
        let cell = cell as usize;
        for near in [cell.wrapping_sub(cols), cell.wrapping_sub(1), cell + 1, cell + cols] {
            if seen.get(near) == Some(&false) {
                seen[near] = true;
                let surface = ground[near].max(level);
                volume += u64::from(surface.abs_diff(ground[near]));
                shore.push(Reverse((surface, near as u32)));
            }
        }
    }
    volume
}
