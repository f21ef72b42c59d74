//! Three archers stand in the row below a field of enemies. In each turn all shoot at once, each at
//! the nearest enemy in range, and of those the leftmost. Then the enemies advance a row, and those
//! that reach the archers leave. Print the most enemies that can be shot.
//! Statement: <https://acmicpc.net/problem/17135>
//!
//! Try every three columns: at most 455 games. Moving the archers up is simpler than moving every
//! enemy down.

use grid_core::{Frames, Grid, ScanError, Scanner, Size, manhattan};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let range = input.number()?;
    let field = input.char_grid(rows, cols)?.translated("01", ".E");

    let unwatched = &mut Frames::default();
    let best = (0..cols)
        .array_combinations()
        .max_by_key(|&archers| play(&field, archers, range, unwatched));
    frames.legend(". empty, E enemy, * shot, A archer: they move up instead");
    Ok(play(&field, best.unwrap_or_default(), range, frames))
}

/// How many enemies the archers in these columns shoot.
fn play(field: &Grid<char>, archers: [usize; 3], range: usize, frames: &mut Frames) -> usize {
    let mut field = field.clone();
    for row in (1..=field.size().rows()).rev() {
        let targets = archers.map(|col| {
            let enemies = field.find_all(&'E').take_while(|enemy| enemy.0 < row);
            let in_range = enemies.filter(|&enemy| manhattan(enemy, (row, col)) <= range);
            in_range.min_by_key(|&enemy| (manhattan(enemy, (row, col)), enemy.1))
        });
        for target in targets.into_iter().flatten() {
            field[target] = '*';
        }
        show_turn(frames, &field, archers, row);
    }
    let shot = field.find_all(&'*').count();
    frames.show(format_args!("shot in all: {shot}"), || &field);
    shot
}

/// Shows what is still ahead of the archers, who stand in this `row`.
fn show_turn(frames: &mut Frames, field: &Grid<char>, archers: [usize; 3], row: usize) {
    frames.show(format_args!("turn {}", field.size().rows() + 1 - row), || {
        let in_play = Size::new(row + 1, field.size().cols()).expect("a small field");
        let ahead = Grid::from_fn(in_play, |at| if at.0 < row { field[at] } else { '.' });
        ahead.marked(archers.map(|col| (row, col)), 'A')
    });
}
