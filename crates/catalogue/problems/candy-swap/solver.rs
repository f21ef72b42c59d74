//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/3085>
//!
//! A swap changes only the runs through its two cells, so trying all swaps takes O(n³) time.
//! A run that is there from the start counts too. Either some swap leaves it alone, or the board is
//! so plain that a swap leaves a whole row or column of one colour.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let mut board = input.char_grid(n, n)?;
    let has_two_colours = board.cells().iter().any(|&colour| colour != board[(0, 0)]);
    input.promise(has_two_colours, "some two neighbours differ in colour")?;

    let size = board.size();
    let mut most = 0;
    frames.legend("C red, P blue, Z green, Y yellow, * the longest run so far");
    frames.show("board", || &board);
    for at in size.positions() {
        let run = longest_run(&board, at);
        if run.len() > most {
            most = run.len();
            frames.show(format_args!("already there: {most}"), || board.marked(run, '*'));
        }
    }
    for at in size.positions() {
        // Each swap comes twice, once from each of its cells, so measuring at `at` is enough.
        for near in board.neighbours4_where(at, |&colour| colour != board[at]) {
            board.swap(at, near);
            let run = longest_run(&board, at);
            if run.len() > most {
                most = run.len();
                frames.show("a swap", || &board);
                frames.show(format_args!("its run: {most}"), || board.marked(run, '*'));
            }
            board.swap(at, near);
        }
    }
    Ok(most)
}

/// The longer of the two runs through `at`: along its row, or along its column.
fn longest_run(board: &Grid<char>, at: Position) -> Vec<Position> {
    let alike =
        |direction| board.size().ray(at, direction).take_while(|&on| board[on] == board[at]);
    let across: Vec<_> =
        alike(Direction::Left).chain([at]).chain(alike(Direction::Right)).collect();
    let down: Vec<_> = alike(Direction::Up).chain([at]).chain(alike(Direction::Down)).collect();
    if across.len() >= down.len() { across } else { down }
}
