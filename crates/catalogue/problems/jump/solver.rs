//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1890>
//!
//! Jumps only go forwards, so go row by row, and pass each cell's ways on: O(n²) time. The count
//! needs 64 bits.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u64, ScanError> {
    let n = input.number()?;
    let board: Grid<isize> = input.number_grid(n, n)?;

    let size = board.size();
    let mut ways = Grid::filled(size, 0_u64);
    ways[(0, 0)] = 1;
    for (at, &length) in board.iter().filter(|&(_, &length)| length > 0) {
        for landing in size.neighbours(at, &[(0, length), (length, 0)]) {
            ways[landing] = ways[landing].saturating_add(ways[at]);
        }
    }
    let answer = ways[size.far_corner()];
    input.promise(answer < 1 << 63, "there are fewer than 2^63 ways")?;

    frames.legend("N length of a jump or ways from the start (as the frame's heading says)");
    frames.show("jumps", || &board);
    frames.show(format_args!("ways: {answer}"), || &ways);
    Ok(answer)
}
