//! Random water is everywhere, and the race is over at once. This has at most three springs, and
//! the den lies far off, where the hedgehog is about as quick as the water or quicker.

use grid_core::{Grid, Rng, Size, distances};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let (last_row, last_col) = size.far_corner();
    let rock_percent = [0, 10, 20, 30][rng.index(0..=3)];
    let mut forest = Grid::from_fn(size, |_| if rng.percent(rock_percent) { 'X' } else { '.' });
    for _ in 0..rng.index(0..=3) {
        forest[(rng.index(0..=last_row), rng.index(0..=last_col))] = '*';
    }
    let start = (rng.index(0..=last_row), rng.index(0..=last_col));
    forest[start] = 'S';

    let open_beside = |at| forest.neighbours4_where(at, |&cell| cell != 'X');
    let hedgehog = distances(size, [start], open_beside);
    let water = distances(size, forest.find_all(&'*'), open_beside);
    // The den stays dry, so the hedgehog may still get there a little after the water would.
    let has_a_chance =
        |at| water[at].is_none() || hedgehog[at] <= water[at].map(|minute| minute + 1);
    let places = size.positions().filter(|&at| at != start);
    if let Some(den) = places.max_by_key(|&at| hedgehog[at].filter(|_| has_a_chance(at))) {
        forest[den] = 'D';
    }
    format!("{} {}\n{forest}\n", size.rows(), size.cols())
}
