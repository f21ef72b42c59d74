//! A random board is won in a few tilts, or never. This picks a number of tilts, up to just past
//! the limit of ten, and keeps each change to the board that takes it no further from that number.

use grid_core::{Grid, Position, Rng, Size};
use itertools::Itertools;

use super::solver::{Marbles, search};

const CHANGES: usize = 200;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    // A smaller board has no room for a long game.
    let size = Size::new(size.rows().max(5), size.cols().max(6)).expect("a small board");
    let inside = size.positions().filter(|&at| size.inset(at) > 0).collect_vec();
    let mut board =
        Grid::from_fn(size, |at| if size.inset(at) == 0 || rng.percent(25) { '#' } else { '.' });
    for (&at, item) in inside.iter().zip(['R', 'B', 'O']) {
        board[at] = item;
    }
    let swap_two_cells = |board: &mut Grid<char>, rng: &mut Rng| {
        board.swap(any_of(&inside, rng), any_of(&inside, rng));
    };
    for _ in 0..CHANGES {
        swap_two_cells(&mut board, rng);
    }

    let wanted = rng.index(2..=12);
    let mut error = tilts(&board).abs_diff(wanted);
    for _ in 0..CHANGES {
        let mut changed = board.clone();
        swap_two_cells(&mut changed, rng);
        let changed_error = tilts(&changed).abs_diff(wanted);
        if changed_error <= error {
            board = changed;
            error = changed_error;
        }
    }
    format!("{} {}\n{board}\n", size.rows(), size.cols())
}

fn any_of(cells: &[Position], rng: &mut Rng) -> Position {
    cells[rng.index(0..=cells.len() - 1)]
}

/// The fewest tilts that win, or 0 if none do.
fn tilts(board: &Grid<char>) -> usize {
    let find = |item| board.find(&item).expect("swaps keep every item");
    let start = Marbles { red: find('R'), blue: find('B') };
    let paths = search(board, start, find('O'));
    paths.path_to(paths.cheapest_at(find('O'))).len().saturating_sub(1)
}
