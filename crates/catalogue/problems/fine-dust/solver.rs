//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17144>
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

    frames
        .legend("0 clean, -1 purifier, N dust, > the air blows this cell's dust right (or ^ v <)");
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
        frames.show(format_args!("second {second}: dust spreads"), || picture(&room, &rings));
        let [upper, lower] = [0, 1].map(|nth| blow(&mut room, &rings[nth]));
        frames.show(
            format_args!("second {second}: the air blows; swallowed: {upper} and {lower}"),
            || &room,
        );
    }
    let left = room.cells().iter().filter(|&&dust| dust != PURIFIER).sum();
    frames.show(format_args!("dust left: sum {left}"), || &room);
    Ok(left)
}

/// Moves the dust one cell along a ring. Gives the dust that leaves its last cell.
fn blow(room: &mut Grid<i32>, ring: &[Position]) -> i32 {
    let mut carried = 0;
    for &at in ring {
        std::mem::swap(&mut carried, &mut room[at]);
    }
    carried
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

/// The room, with an arrow on each cell of the rings.
fn picture(room: &Grid<i32>, rings: &[Vec<Position>]) -> Grid<String> {
    let mut picture = room.map(|dust| dust.to_string());
    for ring in rings {
        let outlet = (ring[0].0, 0);
        for (&at, &next) in ring.iter().zip(ring[1..].iter().chain([&outlet])) {
            let leads_on = |&direction: &Direction| room.size().step(at, direction) == Some(next);
            let way = Direction::ALL.iter().position(leads_on).expect("a ring has no gap");
            picture[at].insert(0, ['^', '>', 'v', '<'][way]);
        }
    }
    picture
}
