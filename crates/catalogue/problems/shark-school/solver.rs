//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/21608>
//!
//! Rate every free seat for every student: O(n⁴) time.

use std::cmp::Reverse;

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::Itertools;

const FREE: usize = 0;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let size = input.size(n, n)?;
    let lines: Grid<usize> = input.number_grid(size.cells(), 5)?;
    input.promise(
        lines.rows().all(|line| line.iter().all_unique()),
        "the five numbers on a line differ",
    )?;
    input.promise(lines.rows().map(|line| line[0]).all_unique(), "each student has one line")?;

    frames.legend("N student (in the last frame their score), ? free seat (?1/3 is beside 1 liked student and 3 free seats), * the seat taken");
    let mut room = Grid::filled(size, FREE);
    let mut seats = Vec::new();
    for line in lines.rows() {
        let rating = |at| (beside(&room, at, &line[1..]), beside(&room, at, &[FREE]), Reverse(at));
        let seat = room.find_all(&FREE).max_by_key(|&at| rating(at)).unwrap_or_default();
        show_choice(frames, &room, line, seat);
        room[seat] = line[0];
        seats.push(seat);
    }
    frames.show("all are seated", || &room);
    let mut scores = Grid::filled(size, 0);
    for (line, seat) in lines.rows().zip(seats) {
        scores[seat] = [0, 1, 10, 100, 1000][beside(&room, seat, &line[1..])];
    }
    let total = scores.cells().iter().sum();
    frames.show(format_args!("scores: sum {total}"), || &scores);
    Ok(total)
}

/// How many of the seats beside `at` hold one of `wanted`.
fn beside(room: &Grid<usize>, at: Position, wanted: &[usize]) -> usize {
    room.neighbours4_where(at, |student| wanted.contains(student)).count()
}

/// Shows how the student of this `line` rates each free seat, and which rule picks the `seat`.
fn show_choice(frames: &mut Frames, room: &Grid<usize>, line: &[usize], seat: Position) {
    if !frames.is_watched() {
        return;
    }
    let liked = |at| beside(room, at, &line[1..]);
    let free = |at| beside(room, at, &[FREE]);
    let rivals =
        room.find_all(&FREE).filter(|&at| at != seat && liked(at) == liked(seat)).collect_vec();
    let reason = if room.find_all(&FREE).count() == 1 {
        "the only free seat"
    } else if rivals.is_empty() {
        "most liked students"
    } else if rivals.iter().all(|&at| free(at) < free(seat)) {
        "tie: most free seats"
    } else {
        "tie: topmost, then leftmost"
    };
    let place = (seat.0 + 1, seat.1 + 1);
    let friends = line[1..].iter().join(" ");
    frames.show(
        format_args!("student {} likes {friends}; takes {place:?}; {reason}", line[0]),
        || {
            Grid::from_fn(room.size(), |at| {
                let mark = if at == seat { '*' } else { '?' };
                if room[at] == FREE {
                    format!("{mark}{}/{}", liked(at), free(at))
                } else {
                    room[at].to_string()
                }
            })
        },
    );
}
