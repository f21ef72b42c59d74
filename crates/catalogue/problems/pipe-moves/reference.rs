//! The rules, literally: try every series of pushes, one by one.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u64, ScanError> {
    let n = input.number()?;
    let room = input.char_grid(n, n)?;
    Ok(ways_from(&room, (0, 1), Pipe::Across))
}

/// How the pipe lies.
#[derive(Clone, Copy, PartialEq)]
enum Pipe {
    Across,
    Down,
    Diagonal,
}

fn ways_from(room: &Grid<char>, (row, col): Position, pipe: Pipe) -> u64 {
    if (row, col) == room.size().far_corner() {
        return 1;
    }
    let is_free = |at| room.get(at) == Some(&'0');
    let right = (row, col + 1);
    let below = (row + 1, col);
    let corner = (row + 1, col + 1);

    let mut ways = 0;
    if pipe != Pipe::Down && is_free(right) {
        ways += ways_from(room, right, Pipe::Across);
    }
    if pipe != Pipe::Across && is_free(below) {
        ways += ways_from(room, below, Pipe::Down);
    }
    if is_free(right) && is_free(below) && is_free(corner) {
        ways += ways_from(room, corner, Pipe::Diagonal);
    }
    ways
}
