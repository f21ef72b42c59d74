//! The rules, literally: look at every tomato each day, until none ripens.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<i32, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let layers = input.number()?;
    let mut trays: Vec<Grid<i8>> = Vec::new();
    for _ in 0..layers {
        trays.push(input.number_grid(rows, cols)?);
    }

    let mut day = 0;
    while trays.iter().any(|tray| tray.cells().contains(&0)) {
        let before = trays.clone();
        for (layer, tray) in before.iter().enumerate() {
            for at in tray.find_all(&0) {
                let is_beside_ripe = tray.size().neighbours4(at).any(|near| tray[near] == 1);
                let is_above_ripe = layer > 0 && before[layer - 1][at] == 1;
                let is_below_ripe = layer + 1 < layers && before[layer + 1][at] == 1;
                if is_beside_ripe || is_above_ripe || is_below_ripe {
                    trays[layer][at] = 1;
                }
            }
        }
        if trays == before {
            return Ok(-1);
        }
        day += 1;
    }
    Ok(day)
}
