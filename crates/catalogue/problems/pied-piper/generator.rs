//! Random arrows point off the map. These never do. Some follow one path that winds through
//! every row, so that walks can be long.

use grid_core::{Direction, Grid, Position, Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let random_percent = [100, 0, 10, 50, 100][rng.index(0..=4)];
    let arrows = Grid::from_fn(size, |at| {
        let mut direction = winding(size, at);
        if rng.percent(random_percent) {
            direction = Direction::ALL[rng.index(0..=3)];
        }
        // Only a map of one cell has no legal arrow.
        let turned = Direction::ALL.into_iter().cycle().skip(direction as usize);
        let legal = turned.take(4).find(|&direction| size.step(at, direction).is_some());
        ['U', 'R', 'D', 'L'][legal.unwrap_or(direction) as usize]
    });
    format!("{} {}\n{arrows}\n", size.rows(), size.cols())
}

/// Right along one row and left along the next, with a step down at each end.
fn winding(size: Size, at: Position) -> Direction {
    let along = [Direction::Right, Direction::Left][at.0 % 2];
    if size.step(at, along).is_some() { along } else { Direction::Down }
}
