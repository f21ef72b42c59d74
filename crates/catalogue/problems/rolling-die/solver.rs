//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14499>
//!
//! Name each face by the way that it points now. A roll then moves four faces round by one place.

use std::fmt::Display;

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

    frames.legend("N digit on the map, @ die (@3 is on a 3)");
    frames.number_from_zero();
    frames.show("start", || picture(&map, at));
    let mut die = Die::default();
    let mut tops = Vec::new();
    for turn in 1..=moves {
        let direction = MOVES[input.number::<usize>()? - 1];
        let Some(next) = size.step(at, direction) else {
            frames.show(
                format_args!("move {turn}: {}; off the map: skipped", compass(direction)),
                || picture(&map, at),
            );
            continue;
        };
        at = next;
        die = die.rolled(direction);
        show_die(frames, turn, format_args!("rolls {}", compass(direction)), die, &map, at);
        if map[at] == 0 {
            map[at] = die.bottom;
            show_die(frames, turn, "bottom to cell", die, &map, at);
        } else {
            die.bottom = map[at];
            map[at] = 0;
            show_die(frames, turn, "cell to bottom", die, &map, at);
        }
        tops.push(die.top);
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

fn show_die(
    frames: &mut Frames,
    turn: usize,
    action: impl Display,
    die: Die,
    map: &Grid<u8>,
    at: Position,
) {
    let Die { top, bottom, north, south, east, west } = die;
    frames.show(
        format_args!(
            "move {turn}: {action}; top {top}, bottom {bottom}; \
             north {north}, south {south}; east {east}, west {west}"
        ),
        || picture(map, at),
    );
}

fn compass(direction: Direction) -> &'static str {
    ["north", "east", "south", "west"][direction as usize]
}

fn picture(map: &Grid<u8>, die: Position) -> Grid<String> {
    map.marked([die], format!("@{}", map[die]))
}
