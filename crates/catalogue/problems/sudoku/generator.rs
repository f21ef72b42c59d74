//! Random clues nearly always clash. This fills a board at random, and then empties some cells.

use grid_core::{Grid, Position, Rng, Size};

pub fn generate(_: Size, rng: &mut Rng) -> String {
    let mut board = Grid::filled(Size::new(9, 9).expect("a small board"), 0);
    fill_from(&mut board, 0, rng);
    let empty_percent = [10, 30, 45, 55, 60, 65][rng.index(0..=5)];
    board.map(|digit| if rng.percent(empty_percent) { 0 } else { digit }).spaced()
}

/// Backtracking that tries the digits in a random order.
fn fill_from(board: &mut Grid<usize>, cell: usize, rng: &mut Rng) -> bool {
    if cell == 81 {
        return true;
    }
    let at = (cell / 9, cell % 9);
    let mut digits: Vec<usize> = (1..=9).filter(|&digit| fits(board, at, digit)).collect();
    while !digits.is_empty() {
        board[at] = digits.swap_remove(rng.index(0..=digits.len() - 1));
        if fill_from(board, cell + 1, rng) {
            return true;
        }
    }
    board[at] = 0;
    false
}

fn fits(board: &Grid<usize>, (row, col): Position, digit: usize) -> bool {
    (0..9).all(|nth| {
        let in_box = (row / 3 * 3 + nth / 3, col / 3 * 3 + nth % 3);
        board[(row, nth)] != digit && board[(nth, col)] != digit && board[in_box] != digit
    })
}
