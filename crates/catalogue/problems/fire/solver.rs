//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/4179>
//!
//! Two BFS in one, a minute at a time. The fire goes first, so the person never enters a cell that
//! burns in the same minute. Each takes a cell once: O(rows × cols) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut maze = input.char_grid(rows, cols)?;
    let size = maze.size();
    let mut fire: Vec<Position> = maze.find_all(&'F').collect();
    let mut person = Vec::from_iter(maze.find(&'J'));

    frames.legend(
        ". floor, # wall, F fire, J where the person can be, * way out, ! exit out of reach",
    );
    let mut minute = 0;
    loop {
        frames.show(format_args!("minute {minute}"), || &maze);
        minute += 1;
        if let Some(&door) = person.iter().find(|&&at| size.inset(at) == 0) {
            frames.show(format_args!("minute {minute}: out"), || maze.marked([door], '*'));
            return Ok(minute.to_string());
        }
        if person.is_empty() {
            let exits = size.border().filter(|&at| maze[at] != '#');
            frames.show("no way out", || maze.marked(exits, '!'));
            return Ok("IMPOSSIBLE".to_owned());
        }
        spread(&mut maze, &mut fire, 'F', |&cell| cell == '.' || cell == 'J');
        spread(&mut maze, &mut person, 'J', |&cell| cell == '.');
    }
}

/// Marks the cells beside `front` that can be entered. They are the new front.
fn spread(
    maze: &mut Grid<char>,
    front: &mut Vec<Position>,
    mark: char,
    can_enter: impl Fn(&char) -> bool + Copy,
) {
    let old = front.len();
    for index in 0..old {
        for near in maze.neighbours4_where(front[index], can_enter) {
            maze[near] = mark;
            front.push(near);
        }
    }
    front.drain(..old);
}
