//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/1987>
//!
//! Backtracking, with the letters so far as a bit mask. A cell remembers the last mask with which
//! it was entered, since the same mask would only find the same walks again.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;

    let mut search = Search {
        bits: board.map(|letter| 1 << (u32::from(letter) - u32::from('A'))),
        last_masks: Grid::filled(board.size(), 0),
        walk: Vec::new(),
        longest: Vec::new(),
    };
    search.enter((0, 0), 0);

    show(frames, &board, &search.longest);
    Ok(search.longest.len())
}

struct Search {
    /// Each cell's letter, as one bit.
    bits: Grid<u32>,
    last_masks: Grid<u32>,
    walk: Vec<Position>,
    longest: Vec<Position>,
}

impl Search {
    fn enter(&mut self, at: Position, mask_before: u32) {
        let mask = mask_before | self.bits[at];
        if mask == mask_before || mask == self.last_masks[at] {
            return;
        }
        self.last_masks[at] = mask;
        self.walk.push(at);
        if self.walk.len() > self.longest.len() {
            self.longest.clone_from(&self.walk);
        }
        for near in self.bits.neighbours4(at) {
            self.enter(near, mask);
        }
        self.walk.pop();
    }
}

fn show(frames: &mut Frames, board: &Grid<char>, walk: &[Position]) {
    frames.legend("1.. place in the walk");
    frames.show("board", || board);
    frames.show(format_args!("longest walk: {}", walk.len()), || {
        let place = |at| walk.iter().position(|&step| step == at).map(|index| index + 1);
        Grid::from_fn(board.size(), place).over(board)
    });
}
