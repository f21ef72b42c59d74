//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17135>
//!
//! Try every three columns: at most 455 games. Moving the archers up is simpler than moving every
//! enemy down.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Size, manhattan};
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
    frames.legend(". empty, E enemy, * shot, A archer (in the best columns)");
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
        show_shots(frames, &field, archers, row, targets);
        for target in targets.into_iter().flatten() {
            field[target] = '*';
        }
        show_advance(frames, &field, archers, row);
    }
    let shot = field.find_all(&'*').count();
    frames.show(format_args!("shot in all: {shot}; where they started"), || &field);
    shot
}

/// Shows whom each archer shoots from this `row`, unless no enemy is left.
fn show_shots(
    frames: &mut Frames,
    field: &Grid<char>,
    archers: [usize; 3],
    row: usize,
    targets: [Option<Position>; 3],
) {
    if !frames.is_watched() || field.find_all(&'E').all(|enemy| enemy.0 >= row) {
        return;
    }
    let advanced = field.size().rows() - row;
    let shots = archers.into_iter().zip(targets).map(|(col, target)| {
        let Some(at) = target else { return format!("column {}: none in range", col + 1) };
        let distance = manhattan(at, (row, col));
        let is_as_near = |enemy: Position| {
            enemy != at && enemy.0 < row && manhattan(enemy, (row, col)) == distance
        };
        let reason = if field.find_all(&'E').any(is_as_near) { ", leftmost" } else { "" };
        let place = (at.0 + advanced + 1, at.1 + 1);
        format!("column {}: {place:?}, {distance} away{reason}", col + 1)
    });
    frames.show(
        format_args!("turn {}: all shoot at once; {}", advanced + 1, shots.format("; ")),
        || {
            let hits = targets.into_iter().flatten().map(|at| (at.0 + advanced, at.1));
            picture(field, archers, advanced).marked(hits, '*')
        },
    );
}

fn show_advance(frames: &mut Frames, field: &Grid<char>, archers: [usize; 3], row: usize) {
    if frames.is_watched() && field.find_all(&'E').any(|enemy| enemy.0 < row) {
        let turn = field.size().rows() + 1 - row;
        let leaving = field.row(row - 1).iter().filter(|&&cell| cell == 'E').count();
        frames.show(
            format_args!("turn {turn}: enemies advance; leaving the field: {leaving}"),
            || picture(field, archers, turn),
        );
    }
}

/// The field as the statement has it, with the enemies `advanced` by so many rows.
fn picture(field: &Grid<char>, archers: [usize; 3], advanced: usize) -> Grid<String> {
    let rows = field.size().rows();
    let size = Size::new(rows + 1, field.size().cols()).expect("a small field");
    let is_enemy =
        |(row, col)| (advanced..rows).contains(&row) && field[(row - advanced, col)] == 'E';
    let enemies = Grid::from_fn(size, |at| if is_enemy(at) { 'E' } else { '.' });
    enemies.marked(archers.map(|col| (rows, col)), 'A')
}
