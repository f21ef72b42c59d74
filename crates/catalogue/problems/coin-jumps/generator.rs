//! On a random board the coin soon falls off or finds a cycle. Here each cell that the coin reaches
//! gets a digit that closes no cycle, or else stays a hole. Some boards then have one cell changed.

use grid_core::{Direction, Grid, Position, Rng, Size, bfs};

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let longest = (size.rows().max(size.cols()) - 1).clamp(1, 9);
    // 0 is a hole.
    let mut board = Grid::filled(size, 0);
    let mut is_decided = Grid::filled(size, false);
    let mut waiting = vec![(0, 0)];
    while let Some(at) = waiting.pop() {
        if is_decided[at] {
            continue;
        }
        is_decided[at] = true;
        for _ in 0..4 {
            board[at] = rng.index(1..=longest);
            if !is_on_a_cycle(&board, at) {
                break;
            }
            board[at] = 0;
        }
        waiting.extend(landings(&board, at));
    }
    for at in is_decided.find_all(&false) {
        board[at] = rng.index(0..=9);
    }
    if rng.percent(25) {
        let at = (rng.index(0..=size.rows() - 1), rng.index(0..=size.cols() - 1));
        board[at] = rng.index(1..=longest);
    }
    format!("{} {}\n{}\n", size.rows(), size.cols(), board.to_string().replace('0', "H"))
}

fn is_on_a_cycle(board: &Grid<usize>, at: Position) -> bool {
    let paths = bfs(board.size(), landings(board, at), |from| landings(board, from));
    paths.cost(at).is_some()
}

fn landings(board: &Grid<usize>, at: Position) -> impl Iterator<Item = Position> {
    let jump = move |direction| board.size().ray(at, direction).nth(board[at].checked_sub(1)?);
    Direction::ALL.into_iter().filter_map(jump)
}
