//! A robot cleans the cell that it is on. If a cell beside it is dirty, it turns left until it
//! faces one, and goes there. If not, it backs up by a cell, or stops if a wall is behind it.
//! Count the cells that it cleans.
//! Statement: <https://acmicpc.net/problem/14503>
//!
//! Follow the rules. The robot turns before it looks, so the cell straight ahead comes last. Clean
//! cells need a mark of their own, because the robot can back over them, but not through a wall.

use grid_core::{Direction, Frames, Position, ScanError, Scanner};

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
    let mut action = "start";
    loop {
        room[robot] = CLEAN;
        frames.show(action, || room.marked([robot], arrow(facing)));
        let behind = step(robot, facing.reversed());
        if size.neighbours4(robot).any(|near| room[near] == DIRTY) {
            facing = facing.turned_left();
            while room[step(robot, facing)] != DIRTY {
                facing = facing.turned_left();
            }
            robot = step(robot, facing);
            action = "cleans";
        } else if room[behind] == WALL {
            let cleaned = room.find_all(&CLEAN).count();
            room[behind] = 'X';
            frames.show(format_args!("stops: {cleaned} clean"), || {
                room.marked([robot], arrow(facing))
            });
            return Ok(cleaned);
        } else {
            robot = behind;
            action = "backs up";
        }
    }
}

fn arrow(facing: Direction) -> char {
    ['^', '>', 'v', '<'][facing as usize]
}
