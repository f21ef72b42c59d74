//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/11048>
//!
//! The best walk to a room goes on from the best walk to the room above it or to its left, so fill
//! a table row by row: O(rows × cols) time. A diagonal step never helps, because going round the
//! corner visits one more room.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let candy: Grid<u32> = input.number_grid(rows, cols)?;

    let size = candy.size();
    let mut most = Grid::filled(size, 0);
    for ((row, col), &here) in &candy {
        let above = if row > 0 { most[(row - 1, col)] } else { 0 };
        let left = if col > 0 { most[(row, col - 1)] } else { 0 };
        most[(row, col)] = here + above.max(left);
    }
    let answer = most[size.far_corner()];

    show(frames, &candy, &most, answer);
    Ok(answer)
}

fn show(frames: &mut Frames, candy: &Grid<u32>, most: &Grid<u32>, answer: u32) {
    frames.legend("N candy here or most collected (as the frame's heading says), * best walk");
    frames.show("candy", || candy);
    frames.show("most collected", || most);
    frames.show(format_args!("best walk: {answer}"), || candy.marked(best_walk(most), '*'));
}

/// Goes back from the last room, always to the better of the two rooms before it.
fn best_walk(most: &Grid<u32>) -> impl Iterator<Item = Position> + '_ {
    let size = most.size();
    std::iter::successors(Some(size.far_corner()), move |&at| {
        size.neighbours(at, &[(-1, 0), (0, -1)]).max_by_key(|&before| most[before])
    })
}
