//! Students sit down one by one. Each takes the free seat beside the most of the four whom they
//! like; ties go to the most free neighbours, then the top, then the left. In the end a student
//! beside 1, 2, 3 or 4 of those scores 1, 10, 100 or 1000. Print the total.
//! Statement: <https://acmicpc.net/problem/21608>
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

    frames.legend(". free seat, N student (in the last frame their score)");
    let mut room = Grid::filled(size, FREE);
    let mut seats = Vec::new();
    for line in lines.rows() {
        let rating = |at| (beside(&room, at, &line[1..]), beside(&room, at, &[FREE]), Reverse(at));
        let seat = room.find_all(&FREE).max_by_key(|&at| rating(at)).unwrap_or_default();
        room[seat] = line[0];
        seats.push(seat);
        frames.show(format_args!("student {}", line[0]), || room.marked(room.find_all(&FREE), '.'));
    }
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
