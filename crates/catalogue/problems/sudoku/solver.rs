//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2580>
//!
//! Backtracking: go through the cells row by row, try each digit that fits, and take it back if the
//! rest cannot be filled. Three tables of used digits tell in O(1) time whether a digit fits.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

/// The statement gives only boards that this search fills in fewer steps.
const MOST_STEPS: u32 = 10_000_000;
/// There can be millions of dead ends, so only the first few get a frame.
const DEAD_ENDS_SHOWN: u32 = 20;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let clues: Grid<usize> = input.number_grid(9, 9)?;
    let mut search = Search {
        board: Grid::filled(clues.size(), 0),
        in_row: [[false; 10]; 9],
        in_col: [[false; 10]; 9],
        in_box: [[false; 10]; 9],
        steps: 0,
        dead_ends: 0,
    };
    for (at, &digit) in clues.iter().filter(|&(_, &digit)| digit != 0) {
        input.promise(search.fits(at, digit), "no row, column or box has a digit twice")?;
        search.set_used(at, digit, true);
        search.board[at] = digit;
    }

    frames.legend(". empty, N digit, ? no digit fits");
    frames.show("clues", || picture(&clues));
    let is_filled = search.fill_from(0, frames);
    input.promise(search.steps < MOST_STEPS, "backtracking takes under ten million steps")?;
    input.promise(is_filled, "the board can be filled")?;
    frames.show("filled", || &search.board);
    Ok(search.board.spaced())
}

struct Search {
    board: Grid<usize>,
    /// `in_row[row][digit]` tells whether that row has the digit. The next two are alike.
    in_row: [[bool; 10]; 9],
    in_col: [[bool; 10]; 9],
    in_box: [[bool; 10]; 9],
    steps: u32,
    dead_ends: u32,
}

impl Search {
    /// Fills the cells from number `cell` on. If that fails, the board is left as it was.
    fn fill_from(&mut self, cell: usize, frames: &mut Frames) -> bool {
        self.steps += 1;
        if self.steps >= MOST_STEPS {
            return false;
        }
        if cell == 81 {
            return true;
        }
        let at = (cell / 9, cell % 9);
        if self.board[at] != 0 {
            return self.fill_from(cell + 1, frames);
        }
        let mut is_dead_end = true;
        for digit in 1..=9 {
            if self.fits(at, digit) {
                is_dead_end = false;
                self.board[at] = digit;
                self.set_used(at, digit, true);
                if self.fill_from(cell + 1, frames) {
                    return true;
                }
                self.board[at] = 0;
                self.set_used(at, digit, false);
            }
        }
        if is_dead_end && self.dead_ends < DEAD_ENDS_SHOWN {
            self.dead_ends += 1;
            frames.show(format_args!("dead end {}", self.dead_ends), || {
                picture(&self.board).marked([at], '?')
            });
        }
        false
    }

    fn fits(&self, at: Position, digit: usize) -> bool {
        let (row, col) = at;
        !self.in_row[row][digit] && !self.in_col[col][digit] && !self.in_box[box_of(at)][digit]
    }

    fn set_used(&mut self, at: Position, digit: usize, is_used: bool) {
        let (row, col) = at;
        self.in_row[row][digit] = is_used;
        self.in_col[col][digit] = is_used;
        self.in_box[box_of(at)][digit] = is_used;
    }
}

/// The boxes are numbered from 0, row by row.
fn box_of((row, col): Position) -> usize {
    row / 3 * 3 + col / 3
}

fn picture(board: &Grid<usize>) -> Grid<String> {
    board.marked(board.find_all(&0), '.')
}
