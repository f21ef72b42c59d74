//! Terrains of any size.

use grid_core::{Grid, Position, Rng, Shape, Size};
use itertools::Itertools;

pub const ALL: &[Shape] = &[
    Shape::of_cells("hills", "smooth hills and lakes", |size, rng| {
        hills(size, rng).map(|height| 1 + height * 9 / 65536)
    }),
    Shape::of_cells("random", "1 to 9, equally likely", |size, rng| {
        Grid::from_fn(size, |_| rng.value(1..=9))
    }),
    Shape::of_cells("walls", "60% high ground, 40% low", |size, rng| {
        Grid::from_fn(size, |_| if rng.percent(60) { rng.value(7..=9) } else { rng.value(1..=3) })
    }),
    Shape::of_cells("solid", "all 5s: no water", |size, _| Grid::filled(size, 5)),
    Shape::of_cells("basin", "a rim of 9 round a floor of 1: the most water", |size, _| {
        Grid::from_fn(size, |at| if size.inset(at) == 0 { 9 } else { 1 })
    }),
    Shape::of_cells("bowl", "slopes from 9 at the rim to 1 in the middle", |size, _| {
        Grid::from_fn(size, |at| 9 - step_inwards(size, at, 9))
    }),
    Shape::of_cells("terraces", "moats behind ever higher dams", |size, _| {
        Grid::from_fn(size, |at| match step_inwards(size, at, 16) {
            dam if dam % 2 == 0 => 2 + dam / 2,
            _ => 1,
        })
    }),
    Shape::of_cells("channel", "one winding channel with a far outlet", |size, _| {
        Grid::from_fn(size, |at| channel(size, at))
    }),
    Shape::of_cells("noise16", "0 to 65535, equally likely", |size, rng| {
        Grid::from_fn(size, |_| rng.value(0..=65535))
    })
    .beyond_the_judge(),
    Shape::of_cells("terrain", "smooth hills and lakes, 0 to 65535", hills).beyond_the_judge(),
    Shape::of_cells("noise32", "any 32-bit height, equally likely", |size, rng| {
        Grid::from_fn(size, |_| rng.value(i32::MIN..=i32::MAX))
    })
    .beyond_the_judge(),
];

/// Which of at most `steps` equally wide rings a cell is in, from 0 at the border.
fn step_inwards(size: Size, at: Position, steps: usize) -> i32 {
    let rings = size.rows().min(size.cols()).div_ceil(2);
    let step = size.inset(at) * steps.min(rings) / rings;
    i32::try_from(step).expect("there are few steps")
}

/// Every other row is channel, joined at alternate ends. The outlet is beside the last.
fn channel(size: Size, at @ (row, col): Position) -> i32 {
    let end_of = |row: usize| if row % 4 < 2 { 1 } else { size.cols().saturating_sub(2) };
    let last_row = size.rows().saturating_sub(3) | 1;
    let outlet = (last_row, if last_row % 4 == 1 { size.cols() - 1 } else { 0 });
    match size.inset(at) {
        0 if at == outlet => 3,
        1.. if row % 2 == 1 || (col == end_of(row) && row < last_row) => 1,
        _ => 9,
    }
}

/// Layers of random hills, each half as wide and high as the last, stretched to 16 bits.
/// All in integers, so that every platform rounds alike.
fn hills(size: Size, rng: &mut Rng) -> Grid<i32> {
    let widest = (size.rows().min(size.cols()) / 5).max(2);
    let mut sum = Grid::filled(size, 0_u64);
    for width in (0..5).map(|layer| widest >> layer).take_while(|&width| width >= 2) {
        let [rows, cols] = [size.rows(), size.cols()].map(|side| side.div_ceil(width) + 1);
        let knots = (0..rows * cols).map(|_| rng.index(0..=65535) as u64).collect_vec();
        for at @ (row, col) in size.positions() {
            let (top, left) = (row / width, col / width);
            let across = |top: usize| {
                let knot = top * cols + left;
                ease(knots[knot], knots[knot + 1], col % width, width)
            };
            sum[at] += ease(across(top), across(top + 1), row % width, width) * width as u64;
        }
    }
    let (low, high) = sum.cells().iter().copied().minmax().into_option().unwrap_or_default();
    sum.map(|cell| i32::try_from((cell - low) * 65535 / (high - low).max(1)).expect("16 bits"))
}

/// The value `done` of `width` steps along an S-curve from `from` to `to`.
fn ease(from: u64, to: u64, done: usize, width: usize) -> u64 {
    let done = done as u64;
    let width = width as u64;
    let share = done * done * (3 * width - 2 * done);
    let whole = width.pow(3);
    (from * (whole - share) + to * share) / whole
}
