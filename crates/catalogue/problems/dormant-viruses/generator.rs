//! Random walls shut in some empty cell, and the answer is -1. Here the cells that no virus can
//! reach become walls.

use grid_core::{Grid, Rng, Size, reachable};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows();
    let wall_percent = [5, 15, 25, 40][rng.index(0..=3)];
    let mut lab = Grid::from_fn(size, |_| u8::from(rng.percent(wall_percent)));
    for _ in 0..rng.index(1..=10) {
        lab[(rng.index(0..=n - 1), rng.index(0..=n - 1))] = 2;
    }
    let open_beside = |at| lab.neighbours4_where(at, |&cell| cell != 1);
    let is_reached = reachable(size, lab.find_all(&2), open_beside);
    for at in is_reached.find_all(&false) {
        lab[at] = 1;
    }
    let m = rng.index(1..=lab.find_all(&2).count());
    format!("{n} {m}\n{}", lab.spaced())
}
