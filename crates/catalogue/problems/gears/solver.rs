//! Four gears stand in a row, each with eight magnetic teeth. A gear that turns by one tooth turns
//! its neighbour the other way, if their touching teeth have different poles. After all the turns,
//! the gears score 1, 2, 4 and 8 for a south pole at the top. Print the total.
//! Statement: <https://acmicpc.net/problem/14891>
//!
//! The gears move at the same time, so first decide which way each turns, and only then turn them.

use grid_core::{Frames, Grid, ScanError, Scanner};

// A gear's teeth are listed clockwise from the top.
const TOP: usize = 0;
const RIGHT: usize = 2;
const LEFT: usize = 6;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let mut gears = input.char_grid(4, 8)?;

    frames.legend("0 north, 1 south, > turns clockwise, < turns anticlockwise, . stays, | gap");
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
        frames.show(format_args!("turn {number}: gear {}", first + 1), || picture(&gears, ways));

        for (teeth, way) in gears.rows_mut().zip(ways) {
            if way == 1 {
                teeth.rotate_right(1);
            } else if way == -1 {
                teeth.rotate_left(1);
            }
        }
    }
    let score = (0..4).filter(|&gear| gears[(gear, TOP)] == '1').map(|gear| 1 << gear).sum();
    frames.show(format_args!("score {score}"), || picture(&gears, [0; 4]));
    Ok(score)
}

/// Each gear as a ring of teeth, with the way that it is about to turn in the middle.
fn picture(gears: &Grid<char>, ways: [i32; 4]) -> Grid<char> {
    let mut rows = [Vec::new(), Vec::new(), Vec::new()];
    for (teeth, way) in gears.rows().zip(ways) {
        let hub = match way {
            1 => '>',
            -1 => '<',
            _ => '.',
        };
        rows[0].extend([teeth[7], teeth[0], teeth[1], '|']);
        rows[1].extend([teeth[6], hub, teeth[2], '|']);
        rows[2].extend([teeth[5], teeth[4], teeth[3], '|']);
    }
    Grid::from_rows(rows).expect("rows of equal length")
}
