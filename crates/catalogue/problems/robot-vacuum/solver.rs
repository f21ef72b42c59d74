//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14503>
//!
//! Follow the rules. The robot turns before it looks, so the cell straight ahead comes last. Clean
//! cells need a mark of their own, because the robot can back over them, but not through a wall.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner};

const DIRTY: char = '.';
const CLEAN: char = 'o';
const WALL: char = '#';

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let size = input.size(rows, cols)?;
    let mut robot = input.position(size, 0)?;
    let mut facing = Direction::ALL[input.number::<usize>()?];
    let mut room = input.char_grid(rows, cols)?.translated("01", ".#");
    let step = |at: Position, direction| size.step(at, direction).expect("the room has walls");

    frames.legend(". dirty, o clean, # wall, ^ robot facing up (or > v <), X wall behind it");
    frames.number_from_zero();
    room[robot] = CLEAN;
    let mut cleaned = 1;
    frames.show("start: cleans; cleaned: 1", || picture(&room, robot, facing));
    loop {
        let behind = step(robot, facing.reversed());
        if size.neighbours4(robot).any(|near| room[near] == DIRTY) {
            facing = facing.turned_left();
            let mut turns = 1;
            while room[step(robot, facing)] != DIRTY {
                facing = facing.turned_left();
                turns += 1;
            }
            robot = step(robot, facing);
            room[robot] = CLEAN;
            cleaned += 1;
            frames.show(
                format_args!("left turns: {turns}; goes to {robot:?}; cleaned: {cleaned}"),
                || picture(&room, robot, facing),
            );
        } else if room[behind] == WALL {
            frames.show(
                format_args!("no dirt beside it; wall behind: stops; cleaned: {cleaned}"),
                || picture(&room, robot, facing).marked([behind], 'X'),
            );
            return Ok(cleaned);
        } else {
            robot = behind;
            frames.show(format_args!("no dirt beside it; backs to {robot:?}"), || {
                picture(&room, robot, facing)
            });
        }
    }
}

fn picture(room: &Grid<char>, robot: Position, facing: Direction) -> Grid<String> {
    room.marked([robot], ['^', '>', 'v', '<'][facing as usize])
}
