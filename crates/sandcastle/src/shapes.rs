//! Castles of any size. All keep the border empty.

use grid_core::{Grid, Position, Rng, Shape, Size};

pub const ALL: &[Shape] = &[
    Shape::of_cells("castle", "towers, a wall and a keep in soft sand", |size, rng| {
        Grid::inside_border(size, |at| castle(size, at, rng))
    }),
    Shape::of_cells("random", "'.' to 9, equally likely", |size, rng| {
        Grid::inside_border(size, |_| rng.value(0..=9))
    }),
    Shape::of_cells("weak", "'.' to 6, equally likely: nearly all of it falls", |size, rng| {
        Grid::inside_border(size, |_| rng.value(0..=6))
    }),
    Shape::of_cells("sparse", "half empty, half random sand", |size, rng| {
        Grid::inside_border(size, |_| if rng.percent(50) { 0 } else { rng.value(1..=9) })
    }),
    Shape::of_cells("packed", "1 to 5 with no gap: worn down from the outside", |size, rng| {
        Grid::inside_border(size, |_| rng.value(1..=5))
    }),
    Shape::of_cells("solid", "all 4s: worn down from the corners", |size, _| {
        Grid::inside_border(size, |_| 4)
    }),
    Shape::of_cells("snake", "one cell falls in each wave", |size, _| snake(size)),
    Shape::of_cells("pulses", "rooms whose fronts turn broad and thin in step", |size, _| {
        Grid::inside_border(size, room)
    }),
    Shape::of_cells("empty", "no sand", |size, _| Grid::filled(size, 0)),
];

/// The sea eats the beach, and where the wall is thin enough to breach, the yard.
fn castle(size: Size, (row, col): Position, rng: &mut Rng) -> i32 {
    // In hundredths of the way from the centre to the edge.
    let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side) * 100 / side;
    let (down, across) = (off_centre(row, size.rows()), off_centre(col, size.cols()));
    let is_tower = down.abs_diff(62).pow(2) + across.abs_diff(62).pow(2) < 17 * 17;
    rng.value(match down.max(across) {
        _ if is_tower => 7..=9,
        0..20 => 7..=9,
        56..68 => 2..=6,
        _ => 1..=4,
    })
}

/// Each cell needs all of its neighbours that come earlier on a to-and-fro path,
/// the one just before it included, so it cannot fall out of turn.
fn snake(size: Size) -> Grid<i32> {
    let turn = |at @ (row, col): Position| {
        (size.inset(at) > 0).then(|| (row, if row % 2 == 1 { col } else { size.cols() - col }))
    };
    Grid::inside_border(size, |at| {
        size.neighbours8(at).map(|near| i32::from(turn(near) < turn(at))).sum()
    })
}

/// Walled rooms of three chambers. Erosion starts at a hole, fans out, and narrows at each door.
fn room((row, col): Position) -> i32 {
    match (row % 18, col % 8) {
        (1, 1) => 0,
        (6, 7) | (12, 1) => 1,
        (0 | 6 | 12, _) | (_, 0) => 9,
        _ => 1,
    }
}
