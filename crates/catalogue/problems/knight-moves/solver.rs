//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/7562>
//!
//! One BFS whose steps are the knight's jumps: O(n²) time a board.

use grid_core::{Frames, Grid, KNIGHT_JUMPS, ScanError, Scanner, bfs, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    frames.legend(". other square, G goal, N moves from the start");
    frames.number_from_zero();
    let mut answers = Vec::new();
    for _ in 0..input.number::<usize>()? {
        let n = input.number()?;
        let size = input.size(n, n)?;
        let start = input.position(size, 0)?;
        let goal = input.position(size, 0)?;

        let paths = bfs(size, [start], |at| size.neighbours(at, &KNIGHT_JUMPS));
        let board = Grid::from_fn(size, |at| if at == goal { 'G' } else { '.' });
        paths.show_waves(frames, "move", &board);
        let moves = |at| or_minus_one(paths.cost(at));
        paths.show_marked_path(frames, "path", goal, &board, moves);
        answers.push(moves(goal));
    }
    Ok(answers.join("\n"))
}
