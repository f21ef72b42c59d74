//! The rules, literally: the archers stay where they are, and every enemy moves down.

use grid_core::{Frames, Position, ScanError, Scanner, manhattan};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let range: usize = input.number()?;
    let field = input.char_grid(rows, cols)?;

    let play = |archers: [usize; 3]| {
        let mut enemies: Vec<Position> = field.find_all(&'1').collect();
        let mut shot = 0;
        while !enemies.is_empty() {
            let targets = archers.map(|col| {
                let distance = |enemy| manhattan(enemy, (rows, col));
                let in_range = enemies.iter().copied().filter(|&enemy| distance(enemy) <= range);
                in_range.min_by_key(|&enemy| (distance(enemy), enemy.1))
            });
            let before = enemies.len();
            enemies.retain(|&enemy| !targets.contains(&Some(enemy)));
            shot += before - enemies.len();

            for (row, _) in &mut enemies {
                *row += 1;
            }
            enemies.retain(|&(row, _)| row < rows);
        }
        shot
    };
    Ok((0..cols).array_combinations().map(play).max().unwrap_or(0))
}
