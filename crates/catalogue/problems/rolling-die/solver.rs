//! A die with 0 on every face rolls over a map of digits. A cell with 0 gets a copy of the bottom
//! face. Any other cell gives its digit to the bottom face, and becomes 0. Print the top face after
//! each roll. A move that would leave the map is skipped, and prints nothing.
//! Statement: <https://acmicpc.net/problem/14499>
//!
//! Name each face by the way that it points now. A roll then moves four faces round by one place.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner};
use itertools::Itertools;

/// The moves, in the order in which the input numbers them.
pub const MOVES: [Direction; 4] =
    [Direction::Right, Direction::Left, Direction::Up, Direction::Down];

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let size = input.size(rows, cols)?;
    let mut at = input.position(size, 0)?;
    let moves: usize = input.number()?;
    let mut map = input.number_grid(rows, cols)?;

    frames.legend("N digit on the map (in brackets under the die)");
    frames.show("start", || picture(&map, at));
    let mut die = Die::default();
    let mut tops = Vec::new();
    for turn in 1..=moves {
        let direction = MOVES[input.number::<usize>()? - 1];
        let Some(next) = size.step(at, direction) else {
            frames.show(format_args!("{turn}: {direction:?}, skipped"), || picture(&map, at));
            continue;
        };
        at = next;
        die = die.rolled(direction);
        if map[at] == 0 {
            map[at] = die.bottom;
        } else {
            die.bottom = map[at];
            map[at] = 0;
        }
        tops.push(die.top);
        frames.show(
            format_args!("{turn}: {direction:?}, top {}, bottom {}", die.top, die.bottom),
            || picture(&map, at),
        );
    }
    Ok(tops.iter().join("\n"))
}

#[derive(Clone, Copy, Default)]
struct Die {
    top: u8,
    bottom: u8,
    north: u8,
    south: u8,
    east: u8,
    west: u8,
}

impl Die {
    fn rolled(self, direction: Direction) -> Self {
        let Self { top, bottom, north, south, east, west } = self;
        match direction {
            Direction::Right => Self { east: top, bottom: east, west: bottom, top: west, ..self },
            Direction::Left => Self { west: top, bottom: west, east: bottom, top: east, ..self },
            Direction::Up => Self { north: top, bottom: north, south: bottom, top: south, ..self },
            Direction::Down => {
                Self { south: top, bottom: south, north: bottom, top: north, ..self }
            }
        }
    }
}

fn picture(map: &Grid<u8>, die: Position) -> Grid<String> {
    map.marked([die], format!("[{}]", map[die]))
}
