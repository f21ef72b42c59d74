//! Random walls leave many ways out or none. This clears just one way through thick walls, so that
//! each move matters. Then it may put a wall back.

use grid_core::{Grid, Rng, Size};
use itertools::Itertools;

pub fn generate(_: Size, rng: &mut Rng) -> String {
    let size = Size::new(8, 8).expect("the size of the board");
    let wall_percent = [50, 80, 100][rng.index(0..=2)];
    let mut board = Grid::from_fn(size, |_| if rng.percent(wall_percent) { '#' } else { '.' });
    let start = (size.rows() - 1, 0);
    let mut player = start;
    let mut cleared = Vec::new();
    for fallen in 0..size.rows() {
        let moves = size.neighbours8(player).chain([player]).collect_vec();
        player = moves[rng.index(0..=moves.len() - 1)];
        // The cell must be free both before and after the walls fall again.
        let (row, col) = player;
        let rows_at_start = [fallen, fallen + 1].map(|fallen| row.checked_sub(fallen));
        cleared.extend(rows_at_start.into_iter().flatten().map(|row| (row, col)));
    }
    for &at in &cleared {
        board[at] = '.';
    }
    if rng.percent(40) {
        board[cleared[rng.index(0..=cleared.len() - 1)]] = '#';
    }
    board[start] = '.';
    format!("{board}\n")
}
