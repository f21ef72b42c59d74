//! Each second, every cell gives a fifth of its dust to each neighbour. Then a purifier blows the
//! dust one cell along two rings, the upper one anticlockwise and the lower one clockwise, and
//! swallows what reaches it. Print the dust that is left in the end.
//! Statement: <https://acmicpc.net/problem/17144>
//!
//! Spread into a new grid, so that all cells move at once. List each ring's cells once, and shift
//! along that list. It takes O(seconds × rows × cols) time.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner, Size};

const PURIFIER: i32 = -1;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<i32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let seconds: u32 = input.number()?;
    let mut room: Grid<i32> = input.number_grid(rows, cols)?;
    let is_in_place = |&top: &usize| room.find_all(&PURIFIER).eq([(top, 0), (top + 1, 0)]);
    let top = input.promised(
        (2..rows - 3).find(is_in_place),
        "the purifier stands at the left wall, two rows or more from each end",
    )?;

    frames.legend("0 clean, -1 purifier, N dust");
    frames.show("start", || &room);
    let size = room.size();
    let rings = [
        ring(size, (top, 0), Direction::turned_left),
        ring(size, (top + 1, 0), Direction::turned_right),
    ];
    for second in 1..=seconds {
        let before = room.clone();
        for (at, &dust) in before.iter().filter(|&(_, &dust)| dust >= 5) {
            for near in before.neighbours4_where(at, |&cell| cell != PURIFIER) {
                room[near] += dust / 5;
                room[at] -= dust / 5;
            }
        }
        frames.show(format_args!("{second}: spread"), || &room);
        for ring in &rings {
            let mut carried = 0;
            for &at in ring {
                std::mem::swap(&mut carried, &mut room[at]);
            }
        }
        frames.show(format_args!("{second}: blown"), || &room);
    }
    let left = room.cells().iter().filter(|&&dust| dust != PURIFIER).sum();
    frames.show(format_args!("dust left: sum {left}"), || &room);
    Ok(left)
}

/// The cells through which the air goes from `outlet` back to it, turning at each wall.
fn ring(size: Size, outlet: Position, turn: fn(Direction) -> Direction) -> Vec<Position> {
    let mut cells = vec![outlet];
    let mut direction = Direction::Right;
    for _ in 0..4 {
        let corner = cells[cells.len() - 1];
        cells.extend(size.ray(corner, direction).take_while(|&at| at != outlet));
        direction = turn(direction);
    }
    cells.split_off(1)
}
