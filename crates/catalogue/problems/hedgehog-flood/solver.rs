//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/3055>
//!
//! One BFS finds when each cell floods. A second moves the hedgehog, only to cells that it reaches
//! before the water. Waiting never helps, so each takes a cell once: O(rows × cols) time.

use std::collections::VecDeque;

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Steps};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let forest = input.char_grid(rows, cols)?;
    let size = forest.size();
    let start = input.promised(forest.find(&'S'), "there is a hedgehog")?;
    let den = input.promised(forest.find(&'D'), "there is a den")?;

    let water = forest.steps_from(forest.find_all(&'*'), |&cell| cell != 'X' && cell != 'D');

    let mut hedgehog = Grid::filled(size, None);
    hedgehog[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((at, minute)) = queue.pop_front() {
        if at == den {
            break;
        }
        for near in forest.neighbours4_where(at, |&cell| cell != 'X') {
            // The water never comes to some cells, and they stay dry.
            let is_dry = minute + 1 < water.to(near).unwrap_or(u32::MAX);
            if is_dry && hedgehog[near].is_none() {
                hedgehog[near] = Some(minute + 1);
                queue.push_back((near, minute + 1));
            }
        }
    }

    show(frames, &forest, &water, &hedgehog, den);
    Ok(hedgehog[den].map_or("KAKTUS".to_owned(), |minutes| minutes.to_string()))
}

fn show(
    frames: &mut Frames,
    forest: &Grid<char>,
    water: &Steps,
    hedgehog: &Grid<Option<u32>>,
    den: Position,
) {
    frames.legend(
        ". ground, X rock, * water, S hedgehog, D den, ! den out of reach, N minute of arrival",
    );
    frames.show("forest", || forest);
    frames.show("the water", || water.over(forest));
    match hedgehog[den] {
        Some(minutes) => {
            frames.show(format_args!("the hedgehog: safe at {minutes}"), || hedgehog.over(forest));
        }
        None => {
            frames.show("the hedgehog: no dry way", || hedgehog.over(forest).marked([den], '!'));
        }
    }
}
