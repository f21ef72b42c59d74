//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1780>
//!
//! Divide and conquer. Each level of cuts reads a cell at most once, so it takes O(n² log n) time.
//! There can be 4.8 million pieces, so count them as they come, and store none.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::iproduct;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n: usize = input.number()?;
    let paper: Grid<i8> = input.number_grid(n, n)?;

    let mut minus_ones = 0;
    let mut zeros = 0;
    let mut ones = 0;
    let whole = Square { top: 0, left: 0, side: n };
    cut(&paper, whole, &mut |piece| match paper[(piece.top, piece.left)] {
        -1 => minus_ones += 1,
        0 => zeros += 1,
        _ => ones += 1,
    });

    show(frames, &paper, whole);
    Ok(format!("{minus_ones}\n{zeros}\n{ones}"))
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

/// Calls `keep` with each piece of `square`. A single cell holds one value, so the recursion ends.
fn cut(paper: &Grid<i8>, square: Square, keep: &mut impl FnMut(Square)) {
    let value = paper[(square.top, square.left)];
    if square.positions().all(|at| paper[at] == value) {
        keep(square);
        return;
    }
    let side = square.side / 3;
    for row in 0..3 {
        for col in 0..3 {
            let top = square.top + row * side;
            let left = square.left + col * side;
            cut(paper, Square { top, left, side }, keep);
        }
    }
}

fn show(frames: &mut Frames, paper: &Grid<i8>, whole: Square) {
    frames.legend("N value, . in a piece of another size");
    for cuts in 0..=whole.side.ilog(3) {
        let side = whole.side / 3_usize.pow(cuts);
        frames.show(format_args!("pieces of {side} x {side}"), || picture(paper, whole, side));
    }
}

/// Cuts the paper again, and hides all pieces but those of this `side`.
fn picture(paper: &Grid<i8>, whole: Square, side: usize) -> Grid<String> {
    let mut is_hidden = Grid::filled(paper.size(), false);
    cut(paper, whole, &mut |piece| {
        for at in piece.positions() {
            is_hidden[at] = piece.side != side;
        }
    });
    paper.marked(is_hidden.find_all(&true), '.')
}
