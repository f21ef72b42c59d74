//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17070>
//!
//! Count the ways to each cell by how the pipe lies there, row by row: O(n²) time.

use grid_core::{Direction, Frames, Grid, ScanError, Scanner};

#[derive(Clone, Copy, Default)]
struct Ways {
    across: u64,
    down: u64,
    diagonal: u64,
}

impl Ways {
    fn total(self) -> u64 {
        self.across + self.down + self.diagonal
    }
}

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u64, ScanError> {
    let n = input.number()?;
    let room = input.char_grid(n, n)?.translated("01", ".#");

    let size = room.size();
    let mut ways = Grid::filled(size, Ways::default());
    ways[(0, 1)].across = 1;
    // After any push, the tip is in the third column or beyond.
    for (row, col) in room.find_all(&'.').filter(|&(_, col)| col >= 2) {
        let left = (row, col - 1);
        ways[(row, col)].across = ways[left].across + ways[left].diagonal;
        let Some(above) = size.step((row, col), Direction::Up) else { continue };
        ways[(row, col)].down = ways[above].down + ways[above].diagonal;
        if room[left] == '.' && room[above] == '.' {
            ways[(row, col)].diagonal = ways[(row - 1, col - 1)].total();
        }
    }
    let answer = ways[size.far_corner()].total();
    input.promise(answer <= 1_000_000, "there are at most a million ways")?;

    frames.legend("0 no way, # wall, N ways to get the tip here");
    frames.show(format_args!("ways: {answer}"), || {
        ways.map(Ways::total).marked(room.find_all(&'#'), '#')
    });
    Ok(answer)
}
