//! Each hour, the cheese that has a side on the outside air melts. Air in a closed hole melts
//! nothing. Print the hours until all is gone, and then the cells that melt in the last hour.
//!
//! A cell's hour is the fewest cheese cells on any way to it from outside, itself included. That is
//! one 0-1 BFS, in which a step onto cheese costs 1 and any other nothing: O(cells) time.

use grid_core::{Frames, Grid, ScanError, Scanner, zero_one_bfs};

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
    let melting = |hour| board.find_all(&'#').filter(|&at| air.cost(at) == Some(hour)).count();

    frames.legend(". air, # cheese, * melts in this hour");
    for hour in 1..=hours {
        frames.show(format_args!("hour {hour}: {} melt", melting(hour)), || {
            Grid::from_fn(size, |at| match air.cost(at) {
                Some(melts) if board[at] == '#' && melts == hour => '*',
                Some(melts) if melts > hour => board[at],
                _ => '.',
            })
        });
    }
    Ok(format!("{hours}\n{}", melting(hours)))
}
