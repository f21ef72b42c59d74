//! The rules, literally: keep a list of the sharks, and move each one cell at a time.

use std::cmp::Reverse;

use grid_core::{Direction, Frames, Position, ScanError, Scanner};
use itertools::Itertools;

struct Shark {
    at: Position,
    speed: usize,
    facing: Direction,
    size: u32,
}

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let pond = input.size(rows, cols)?;
    let mut sharks = Vec::new();
    for _ in 0..input.number::<usize>()? {
        let at = input.position(pond, 1)?;
        let speed = input.number()?;
        let facing = match input.number()? {
            1 => Direction::Up,
            2 => Direction::Down,
            3 => Direction::Right,
            _ => Direction::Left,
        };
        sharks.push(Shark { at, speed, facing, size: input.number()? });
    }

    let mut total = 0;
    for col in 0..cols {
        sharks.sort_by_key(|shark| shark.at);
        if let Some(top) = sharks.iter().position(|shark| shark.at.1 == col) {
            total += sharks.remove(top).size;
        }
        for shark in &mut sharks {
            for _ in 0..shark.speed {
                if pond.step(shark.at, shark.facing).is_none() {
                    shark.facing = shark.facing.reversed();
                }
                shark.at = pond.step(shark.at, shark.facing).expect("a line has two cells or more");
            }
        }
        sharks.sort_by_key(|shark| Reverse(shark.size));
        sharks = sharks.into_iter().unique_by(|shark| shark.at).collect();
    }
    Ok(total)
}
