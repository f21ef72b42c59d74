//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1992>
//!
//! Divide and conquer, with every call adding to one string. Each level of the recursion reads a
//! cell at most once, so it takes O(n² log n) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::iproduct;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let image = input.char_grid(n, n)?;

    frames.legend("0 white, 1 black, . outside the square");
    let mut code = String::new();
    compress(&image, Square { top: 0, left: 0, side: n }, &mut code, frames);
    Ok(code)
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

/// Adds the code of `square` to `code`. A single cell has one colour, so the recursion ends.
fn compress(image: &Grid<char>, square: Square, code: &mut String, frames: &mut Frames) {
    let colour = image[(square.top, square.left)];
    if square.positions().all(|at| image[at] == colour) {
        code.push(colour);
        frames.show(format_args!("write {colour}"), || picture(image, square));
        return;
    }
    code.push('(');
    frames.show("mixed: (", || picture(image, square));
    let side = square.side / 2;
    for top in [square.top, square.top + side] {
        for left in [square.left, square.left + side] {
            compress(image, Square { top, left, side }, code, frames);
        }
    }
    code.push(')');
    frames.show("done: )", || picture(image, square));
}

fn picture(image: &Grid<char>, square: Square) -> Grid<char> {
    let mut picture = Grid::filled(image.size(), '.');
    for at in square.positions() {
        picture[at] = image[at];
    }
    picture
}
