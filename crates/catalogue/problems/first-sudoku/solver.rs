//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2239>
//!
//! Backtracking that goes row by row, and tries small digits first, finds the smallest way first.
//! Any other order of cells may not. The digits of each row, column and box are one bit mask.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

/// The statement gives only boards that this search fills in fewer steps.
const MOST_STEPS: u32 = 10_000_000;
/// There can be millions of dead ends, so only the first few get a frame.
const DEAD_ENDS_SHOWN: u32 = 20;
/// A mask with the bits 1 to 9.
const ALL_DIGITS: u32 = 0b11_1111_1110;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<Grid<u32>, ScanError> {
    let clues = input.char_grid(9, 9)?.map(|cell| cell.to_digit(10).unwrap_or(0));
    let mut search = Search {
        board: Grid::filled(clues.size(), 0),
        in_row: [0; 9],
        in_col: [0; 9],
        in_box: [0; 9],
        steps: 0,
        dead_ends: 0,
    };
    for (at, &digit) in clues.iter().filter(|&(_, &digit)| digit != 0) {
        let fits = search.free_digits(at) & (1 << digit) != 0;
        input.promise(fits, "no row, column or box has a digit twice")?;
        search.toggle(at, digit);
    }

    frames.legend(". empty, N digit, ? no digit fits");
    frames.show("clues", || picture(&clues));
    let is_filled = search.fill_from(0, frames);
    input.promise(search.steps < MOST_STEPS, "backtracking takes under ten million steps")?;
    input.promise(is_filled, "the board can be filled")?;
    frames.show("first full board", || &search.board);
    Ok(search.board)
}

struct Search {
    board: Grid<u32>,
    /// Bit `digit` of `in_row[row]` is set if that row has the digit. The next two are alike.
    in_row: [u32; 9],
    in_col: [u32; 9],
    in_box: [u32; 9],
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
        let mut untried = self.free_digits(at);
        if untried == 0 && self.dead_ends < DEAD_ENDS_SHOWN {
            self.dead_ends += 1;
            frames.show(format_args!("dead end {}", self.dead_ends), || {
                picture(&self.board).marked([at], '?')
            });
        }
        while untried != 0 {
            // The lowest bit that is set is the smallest digit.
            let digit = untried.trailing_zeros();
            untried ^= 1 << digit;
            self.toggle(at, digit);
            if self.fill_from(cell + 1, frames) {
                return true;
            }
            self.toggle(at, digit);
        }
        false
    }

    fn free_digits(&self, at: Position) -> u32 {
        let (row, col) = at;
        ALL_DIGITS & !(self.in_row[row] | self.in_col[col] | self.in_box[box_of(at)])
    }

    /// Writes a digit in an empty cell. A second call takes it back, because XOR undoes itself.
    fn toggle(&mut self, at: Position, digit: u32) {
        let (row, col) = at;
        self.board[at] ^= digit;
        self.in_row[row] ^= 1 << digit;
        self.in_col[col] ^= 1 << digit;
        self.in_box[box_of(at)] ^= 1 << digit;
    }
}

/// The boxes are numbered from 0, row by row.
fn box_of((row, col): Position) -> usize {
    row / 3 * 3 + col / 3
}

fn picture(board: &Grid<u32>) -> Grid<String> {
    board.marked(board.find_all(&0), '.')
}
