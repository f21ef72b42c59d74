//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/3190>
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
    frames.legend(". empty, # wall, A apple, > head facing right (or ^ v <), N body (1 is next to the head), X crash");
    // The wall is row 0 and column 0, so the board's own cells count from 1.
    frames.number_from_zero();
    frames.show("start", || picture(&board, &body, facing));
    loop {
        second += 1;
        let Some(next) = size.step(head, facing).filter(|&next| board[next] != 'o') else {
            show_crash(frames, second, &board, &body, facing);
            return Ok(second);
        };
        head = next;
        body.push_back(head);
        let eats = board[head] == 'A';
        if !eats {
            let tail = body.pop_front().expect("the snake has a tail");
            board[tail] = '.';
        }
        board[head] = 'o';
        let action = if eats { "eats, tail stays" } else { "tail follows" };
        frames.show(format_args!("second {second}: moves; {action}"), || {
            picture(&board, &body, facing)
        });

        if let Some(&(_, side)) = turns.iter().find(|&&(time, _)| time == second) {
            facing = if side == 'L' { facing.turned_left() } else { facing.turned_right() };
            frames
                .show(format_args!("second {second} ends; turn {side}: faces {facing:?}"), || {
                    picture(&board, &body, facing)
                });
        }
    }
}

fn show_crash(
    frames: &mut Frames,
    second: u32,
    board: &Grid<char>,
    body: &VecDeque<Position>,
    facing: Direction,
) {
    let head = body[body.len() - 1];
    let obstacle = match board.size().step(head, facing) {
        None => "a wall",
        Some(at) if at == body[0] => "its tail; the head moves first",
        Some(_) => "its body",
    };
    frames.show(format_args!("second {second}: crash; hits {obstacle}"), || {
        let picture = picture(board, body, facing);
        picture.marked(picture.size().step(inside_walls(head), facing), 'X')
    });
}

/// The board with its walls around it, so that a frame can show the head in one.
fn picture(board: &Grid<char>, body: &VecDeque<Position>, facing: Direction) -> Grid<String> {
    let side = board.size().rows() + 2;
    let mut picture = Grid::filled(Size::new(side, side).expect("a small board"), "#".to_owned());
    for (at, cell) in board {
        picture[inside_walls(at)] = cell.to_string();
    }
    for (nth, &at) in body.iter().rev().enumerate() {
        let arrow = ["^", ">", "v", "<"][facing as usize];
        picture[inside_walls(at)] = if nth == 0 { arrow.to_owned() } else { nth.to_string() };
    }
    picture
}

/// Where a cell of the board is in its [`picture`].
fn inside_walls((row, col): Position) -> Position {
    (row + 1, col + 1)
}
