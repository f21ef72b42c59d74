//! The rules, literally: try every set of up to three new rungs, and walk each player down.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let lines: usize = input.number()?;
    let rungs: usize = input.number()?;
    let rows = input.number()?;
    // Column `line` is the gap to the right of that line, counted from 1. The first and the last
    // column lie outside the ladder, and stay empty.
    let mut has_rung = Grid::filled(input.size(rows, lines + 1)?, false);
    for _ in 0..rungs {
        let row: usize = input.number()?;
        let line = input.number()?;
        has_rung[(row - 1, line)] = true;
    }
    let is_inside = |&(_, line): &Position| (1..lines).contains(&line);
    let places: Vec<Position> = has_rung.find_all(&false).filter(is_inside).collect();
    Ok(or_minus_one((0..=3).find(|&count| can_rig(&mut has_rung, &places, count))))
}

fn can_rig(has_rung: &mut Grid<bool>, places: &[Position], count: usize) -> bool {
    if count == 0 {
        return (1..has_rung.size().cols()).all(|line| end_of(has_rung, line) == line);
    }
    places.iter().enumerate().any(|(index, &(row, line))| {
        if has_rung[(row, line - 1)] || has_rung[(row, line + 1)] {
            return false;
        }
        has_rung[(row, line)] = true;
        let is_rigged = can_rig(has_rung, &places[index + 1..], count - 1);
        has_rung[(row, line)] = false;
        is_rigged
    })
}

fn end_of(has_rung: &Grid<bool>, mut line: usize) -> usize {
    for row in has_rung.rows() {
        if row[line] {
            line += 1;
        } else if row[line - 1] {
            line -= 1;
        }
    }
    line
}
