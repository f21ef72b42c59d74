//! Cheeses of any size. All keep the border empty.

use grid_core::{Grid, Rng, Shape, Size};
use itertools::iproduct;

pub const ALL: &[Shape] = &[
    Shape::of_cells("pockets", "a block with round holes", pockets),
    Shape::of_cells("random", "50% cheese", |size, rng| random(size, rng, 50)),
    Shape::of_cells("dense", "75% cheese", |size, rng| random(size, rng, 75)),
    Shape::of_cells("sparse", "30% cheese", |size, rng| random(size, rng, 30)),
    Shape::of_cells("solid", "one block: the longest melt", |size, _| {
        Grid::inside_border(size, |_| 1)
    }),
    Shape::of_cells("rings", "nested rings, each sealing in the next", |size, _| {
        Grid::inside_border(size, |at| i32::from(size.inset(at) % 2 == 1))
    }),
    Shape::of_cells("empty", "no cheese", |size, _| Grid::filled(size, 0)),
];

fn random(size: Size, rng: &mut Rng, percent: u32) -> Grid<i32> {
    Grid::inside_border(size, |_| i32::from(rng.percent(percent)))
}

/// Holes grow with the grid, so that a picture of any size shows them.
fn pockets(size: Size, rng: &mut Rng) -> Grid<i32> {
    let mut cheese = Grid::inside_border(size, |_| 1);
    let largest = (size.rows().min(size.cols()) / 12).min(40);
    for _ in 0..size.cells().div_ceil(6 * (largest + 1).pow(2)) {
        let (row, col) = (rng.index(0..=size.rows() - 1), rng.index(0..=size.cols() - 1));
        let radius = rng.index(largest / 4..=largest);
        let span =
            |centre: usize, side| centre.saturating_sub(radius)..(centre + radius + 1).min(side);
        for at in iproduct!(span(row, size.rows()), span(col, size.cols())) {
            let is_near =
                at.0.abs_diff(row).pow(2) + at.1.abs_diff(col).pow(2) <= radius * (radius + 1);
            // The rind stays whole, so that every hole starts sealed.
            if is_near && size.inset(at) > 1 {
                cheese[at] = 0;
            }
        }
    }
    cheese
}
