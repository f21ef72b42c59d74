//! A random limit is far from the hours needed. This one is often just enough for one of the two
//! ways, with the sword or without, or an hour too short.

use grid_core::{Grid, Rng, Size, distances, manhattan};
use itertools::Itertools;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let wall_percent = [15, 30, 40][rng.index(0..=2)];
    let mut castle = Grid::from_fn(size, |_| u8::from(rng.percent(wall_percent)));
    let princess = size.far_corner();
    // The hero has room for a first step, and so there is a place for the sword.
    for at in [(0, 0), [(0, 1), (1, 0)][rng.index(0..=1)], princess] {
        castle[at] = 0;
    }
    let hours = distances(size, [(0, 0)], |at| castle.neighbours4_where(at, |&cell| cell == 0));
    let places = size.positions().skip(1).filter(|&at| at != princess);
    let places = places.filter_map(|at| Some((at, hours[at]? as usize))).collect_vec();
    let (sword, to_sword) = places[rng.index(0..=places.len() - 1)];
    castle[sword] = 2;

    let armed = to_sword + manhattan(sword, princess);
    let unarmed = hours[princess].map_or(armed, |hours| hours as usize);
    let mut limit = [armed, unarmed, 10_000][rng.index(0..=2)];
    if rng.percent(10) {
        limit = armed.min(unarmed) - 1;
    }
    format!("{} {} {limit}\n{}", size.rows(), size.cols(), castle.spaced())
}
