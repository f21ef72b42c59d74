//! Figures of any size.

use grid_core::{Grid, Shape};

pub const ALL: &[Shape] = &[
    Shape::new("random", "95% filled", |size, rng| {
        Grid::from_fn(size, |_| i32::from(rng.percent(95)))
    }),
    Shape::new("solid", "all filled", |size, _| Grid::filled(size, 1)),
];
