//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14891>
//!
//! The gears move at the same time, so first decide which way each turns, and only then turn them.

use grid_core::{Frames, Grid, ScanError, Scanner};
use itertools::Itertools;

// A gear's teeth are listed clockwise from the top.
const TOP: usize = 0;
const RIGHT: usize = 2;
const LEFT: usize = 6;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let mut gears = input.char_grid(4, 8)?;

    frames.legend(
        "0 north, 1 south (a row is a gear and column 1 its top), > touches the < of the next row",
    );
    for number in 1..=input.number::<usize>()? {
        let first = input.number::<usize>()? - 1;
        // 1 is clockwise, -1 is anticlockwise, and 0 is no turn.
        let mut ways = [0; 4];
        ways[first] = input.number()?;
        let grips_next = |gear: usize| gears[(gear, RIGHT)] != gears[(gear + 1, LEFT)];
        for gear in (first..3).take_while(|&gear| grips_next(gear)) {
            ways[gear + 1] = -ways[gear];
        }
        for gear in (0..first).rev().take_while(|&gear| grips_next(gear)) {
            ways[gear] = -ways[gear + 1];
        }
        show_turn(frames, number, &gears, first, ways);

        for (teeth, way) in gears.rows_mut().zip(ways) {
            if way == 1 {
                teeth.rotate_right(1);
            } else if way == -1 {
                teeth.rotate_left(1);
            }
        }
    }
    let score = (0..4).filter(|&gear| gears[(gear, TOP)] == '1').map(|gear| 1 << gear).sum();
    frames.show(format_args!("the end: score {score}"), || picture(&gears));
    Ok(score)
}

/// Shows the gears before a turn, and which way each is about to go.
fn show_turn(frames: &mut Frames, number: usize, gears: &Grid<char>, first: usize, ways: [i32; 4]) {
    let lines = (0..4).format_with("; ", |gear, write| {
        let action = match ways[gear] {
            1 => "clockwise",
            -1 => "anticlockwise",
            _ => "stays",
        };
        let driver = if gear < first { gear + 1 } else { gear.saturating_sub(1) };
        let reason = if gear == first {
            "as told"
        } else if ways[gear] != 0 {
            "poles differ"
        } else if ways[driver] != 0 {
            "same poles"
        } else {
            "nothing drives it"
        };
        write(&format_args!("gear {} {action}: {reason}", gear + 1))
    });
    frames.show(format_args!("before turn {number}; {lines}"), || picture(gears));
}

fn picture(gears: &Grid<char>) -> Grid<String> {
    let mut picture = gears.map(String::from);
    for gear in 0..3 {
        picture[(gear, RIGHT)].insert(0, '>');
        picture[(gear + 1, LEFT)].insert(0, '<');
    }
    picture
}
