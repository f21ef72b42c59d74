//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2630>
//!
//! Divide and conquer: a function keeps a square whole, or calls itself on the four quarters. Each
//! level of cuts reads a cell at most once, so it takes O(n² log n) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::iproduct;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let paper = input.char_grid(n, n)?;
    let mut pieces = Vec::new();
    cut(&paper, Square { top: 0, left: 0, side: n }, &mut pieces);

    frames.legend("0 white, 1 blue, . outside the piece");
    frames.show("paper", || &paper);
    let mut white = 0;
    let mut blue = 0;
    for piece in pieces {
        if paper[(piece.top, piece.left)] == '0' {
            white += 1;
        } else {
            blue += 1;
        }
        frames.show(format_args!("{white} white, {blue} blue"), || picture(&paper, piece));
    }
    Ok(format!("{white}\n{blue}"))
}

#[derive(Clone, Copy)]
struct Square {
    top: usize,
    left: usize,
    side: usize,
}

impl Square {
    fn positions(self) -> impl Iterator<Item = Position> {
        iproduct!(self.top..self.top + self.side, self.left..self.left + self.side)
    }
}

/// Adds the pieces of `square` to `pieces`. A single cell has one colour, so the recursion ends.
fn cut(paper: &Grid<char>, square: Square, pieces: &mut Vec<Square>) {
    let colour = paper[(square.top, square.left)];
    if square.positions().all(|at| paper[at] == colour) {
        pieces.push(square);
        return;
    }
    let side = square.side / 2;
    for top in [square.top, square.top + side] {
        for left in [square.left, square.left + side] {
            cut(paper, Square { top, left, side }, pieces);
        }
    }
}

fn picture(paper: &Grid<char>, piece: Square) -> Grid<char> {
    let mut picture = Grid::filled(paper.size(), '.');
    for at in piece.positions() {
        picture[at] = paper[at];
    }
    picture
}
