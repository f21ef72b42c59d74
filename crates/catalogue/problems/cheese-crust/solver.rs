//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/2636>
//!
//! A cell's hour is the fewest cheese cells on any way to it from outside, itself included. That is
//! one 0-1 BFS, in which a step onto cheese costs 1 and any other nothing: O(cells) time.

use grid_core::{Frames, Grid, Paths, ScanError, Scanner, Size, zero_one_bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?.translated("01", ".#");
    let size = board.size();
    input.promise(board.cells().contains(&'#'), "there is cheese")?;

    let air = zero_one_bfs(size, [(0, 0)], |at| {
        board.cells_beside(at).map(|(near, &cell)| (near, cell == '#'))
    });
    let hours = air.greatest_cost();

    show(frames, &board, &air);
    Ok(format!("{hours}\n{}", melting(&board, &air, hours)))
}

/// How many cells of cheese melt in this hour.
fn melting(board: &Grid<char>, air: &Paths<Size>, hour: u64) -> usize {
    board.find_all(&'#').filter(|&at| air.cost(at) == Some(hour)).count()
}

fn show(frames: &mut Frames, board: &Grid<char>, air: &Paths<Size>) {
    frames.legend(". outside air, o closed hole, # cheese, * melts in this hour");
    for hour in 1..=air.greatest_cost() {
        frames.show(format_args!("hour {hour}: {} melt", melting(board, air, hour)), || {
            Grid::from_fn(board.size(), |at| match air.cost(at) {
                Some(melts) if board[at] == '#' && melts == hour => '*',
                Some(melts) if board[at] == '#' && melts > hour => '#',
                Some(opens) if board[at] == '.' && opens >= hour => 'o',
                _ => '.',
            })
        });
    }
}
