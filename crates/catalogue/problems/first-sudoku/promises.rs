//! The statement allows ten million steps of backtracking, but the running times that it quotes
//! suggest easier tests. A program that scans the board for each digit needs that margin.

use grid_core::{Grid, Position, ScanError, Scanner};

const MOST_STEPS: u32 = 1_000_000;

pub fn implied_promises(input: &mut Scanner<'_>) -> Result<(), ScanError> {
    let mut board = input.char_grid(9, 9)?;
    let mut steps = 0;
    let is_filled = fill_from(&mut board, 0, &mut steps);
    input.promise(is_filled, "backtracking takes under a million steps")
}

/// Backtracking row by row, with the smallest digit first. It gives up after [`MOST_STEPS`].
fn fill_from(board: &mut Grid<char>, cell: usize, steps: &mut u32) -> bool {
    *steps += 1;
    if *steps >= MOST_STEPS {
        return false;
    }
    if cell == 81 {
        return true;
    }
    let at = (cell / 9, cell % 9);
    if board[at] != '0' {
        return fill_from(board, cell + 1, steps);
    }
    for digit in '1'..='9' {
        if fits(board, at, digit) {
            board[at] = digit;
            if fill_from(board, cell + 1, steps) {
                return true;
            }
            board[at] = '0';
        }
    }
    false
}

fn fits(board: &Grid<char>, (row, col): Position, digit: char) -> bool {
    (0..9).all(|nth| {
        let in_box = (row / 3 * 3 + nth / 3, col / 3 * 3 + nth % 3);
        board[(row, nth)] != digit && board[(nth, col)] != digit && board[in_box] != digit
    })
}
