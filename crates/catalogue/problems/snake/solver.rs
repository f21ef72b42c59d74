//! A snake starts at the top left, heading right, and moves a cell a second. An apple makes it
//! longer, and it turns after the given seconds. Tell the second in which it hits a wall or itself.
//! Statement: <https://acmicpc.net/problem/3190>
//!
//! Keep the body in a queue. The head moves before the tail does, so it can hit the tail.

use std::collections::VecDeque;

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner, Size};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let size = input.size(n, n)?;
    let mut board = Grid::filled(size, '.');
    for _ in 0..input.number::<usize>()? {
        board[input.position(size, 1)?] = 'A';
    }
    input.promise(board[(0, 0)] != 'A', "no apple is on the first cell")?;
    let mut turns: Vec<(u32, char)> = Vec::new();
    for _ in 0..input.number::<usize>()? {
        turns.push((input.number()?, input.character()?));
    }
    let is_in_order = turns.windows(2).all(|pair| pair[0].0 < pair[1].0);
    input.promise(is_in_order, "the turns' times increase")?;

    let mut head = (0, 0);
    let mut facing = Direction::Right;
    let mut body = VecDeque::from([head]);
    board[head] = 'o';
    let mut second = 0;
    loop {
        show(frames, second, &board, head);
        second += 1;
        let Some(next) = size.step(head, facing).filter(|&next| board[next] != 'o') else {
            show_crash(frames, second, &board, head, facing);
            return Ok(second);
        };
        head = next;
        body.push_back(head);
        if board[head] != 'A' {
            let tail = body.pop_front().expect("the snake has a tail");
            board[tail] = '.';
        }
        board[head] = 'o';
        if turns.contains(&(second, 'L')) {
            facing = facing.turned_left();
        } else if turns.contains(&(second, 'D')) {
            facing = facing.turned_right();
        }
    }
}

fn show(frames: &mut Frames, second: u32, board: &Grid<char>, head: Position) {
    frames.legend(". empty, # wall, A apple, o body, @ head, X crash");
    frames
        .show(format_args!("second {second}"), || walled(board).marked([inside_walls(head)], '@'));
}

fn show_crash(
    frames: &mut Frames,
    second: u32,
    board: &Grid<char>,
    head: Position,
    facing: Direction,
) {
    let obstacle = if board.size().step(head, facing).is_some() { "itself" } else { "a wall" };
    frames.show(format_args!("{second}: hits {obstacle}"), || {
        let picture = walled(board);
        picture.marked(picture.size().step(inside_walls(head), facing), 'X')
    });
}

/// The board with its walls around it, so that a frame can show the head in one.
fn walled(board: &Grid<char>) -> Grid<char> {
    let side = board.size().rows() + 2;
    let mut picture = Grid::filled(Size::new(side, side).expect("a small board"), '#');
    for (at, &cell) in board {
        picture[inside_walls(at)] = cell;
    }
    picture
}

/// Where a cell of the board is in [`walled`].
fn inside_walls((row, col): Position) -> Position {
    (row + 1, col + 1)
}
