//! Random rungs often touch, and seldom leave a ladder that three more can fix. Here the upper rows
//! mix the players, and the lower rows sort them again. Then up to four rungs are taken out.

use grid_core::{Rng, Size};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    // The sides come in the order of the input's first line.
    let lines = size.rows();
    let rows = size.cols();
    // Sorting takes about as many rows as there are lines.
    let mixing_rows = rows.saturating_sub(lines).max(rows.div_ceil(2));
    let rung_percent = [10, 30, 70][rng.index(0..=2)];
    let mut players: Vec<usize> = (0..lines).collect();
    let mut rungs = Vec::new();
    for row in 1..=rows {
        for left in 1..lines {
            let is_wanted = if row <= mixing_rows {
                rng.percent(rung_percent)
            } else {
                players[left - 1] > players[left]
            };
            if is_wanted && rungs.last() != Some(&(row, left - 1)) {
                players.swap(left - 1, left);
                rungs.push((row, left));
            }
        }
    }

    // The statement promises no order, so the rungs that stay are drawn at random.
    let count = rungs.len().saturating_sub(rng.index(0..=4));
    let mut text = vec![format!("{lines} {count} {rows}\n")];
    for _ in 0..count {
        let (row, left) = rungs.swap_remove(rng.index(0..=rungs.len() - 1));
        text.push(format!("{row} {left}\n"));
    }
    text.concat()
}
