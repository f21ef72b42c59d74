//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1103>
//!
//! Use a depth-first search (DFS) that remembers each cell's answer: O(rows × cols) time. A jump to
//! a cell of the current path closes a cycle. A jump to a finished cell does not.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;

    let size = board.size();
    let mut search =
        Search { board: &board, known: Grid::filled(size, None), path: Grid::filled(size, None) };
    let answer = search.most_jumps((0, 0), 0);

    show(frames, &search, answer);
    Ok(or_minus_one(answer.ok()))
}

struct Search<'a> {
    board: &'a Grid<char>,
    /// For each finished cell, the most jumps from it.
    known: Grid<Option<u32>>,
    /// For each cell of the current path, its depth: the jumps that led to it.
    path: Grid<Option<u32>>,
}

/// A jump back along the current path, between the cells at these depths.
#[derive(Clone, Copy)]
struct Cycle {
    from: u32,
    to: u32,
}

impl Search<'_> {
    fn most_jumps(&mut self, at: Position, depth: u32) -> Result<u32, Cycle> {
        // A hole has no digit, and ends the game.
        let Some(length) = self.board[at].to_digit(10) else { return Ok(0) };
        if let Some(jumps) = self.known[at] {
            return Ok(jumps);
        }
        if let Some(earlier) = self.path[at] {
            return Err(Cycle { from: depth - 1, to: earlier });
        }
        self.path[at] = Some(depth);
        // A jump off the board counts too.
        let mut most = 1;
        for direction in Direction::ALL {
            if let Some(next) = self.board.size().ray(at, direction).nth(length as usize - 1) {
                most = most.max(1 + self.most_jumps(next, depth + 1)?);
            }
        }
        self.path[at] = None;
        self.known[at] = Some(most);
        Ok(most)
    }
}

fn show(frames: &mut Frames, search: &Search<'_>, answer: Result<u32, Cycle>) {
    frames.legend(". other cell, H hole, N digit or jumps (as the frame's heading says)");
    frames.show("digits", || search.board);
    let blank = || search.board.map(|cell| if cell == 'H' { 'H' } else { '.' });
    match answer {
        Ok(_) => frames.show("most jumps from each cell", || search.known.over(&blank())),
        Err(Cycle { from, to }) => {
            let title = format!("path: cell {from} leads back to cell {to}");
            frames.show(title, || search.path.over(&blank()));
        }
    }
}
