//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/9328>
//!
//! Search with the keys in hand, pick up those that are reached, and search again until there is no
//! new one: at most 27 searches, each in O(rows × cols) time.

use std::collections::BTreeSet;

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    frames.legend(". floor, # wall, $ document, * reached, + document taken, a key, A its door");
    let mut answers = Vec::new();
    for _ in 0..input.number::<usize>()? {
        let rows = input.number()?;
        let cols = input.number()?;
        let floor = input.char_grid(rows, cols)?.translated("*", "#");
        let keys = input.word()?.chars().filter(char::is_ascii_lowercase).collect();
        answers.push(documents(&floor, keys, frames).to_string());
    }
    Ok(answers.join("\n"))
}

fn documents(floor: &Grid<char>, mut keys: BTreeSet<char>, frames: &mut Frames) -> usize {
    let size = floor.size();
    loop {
        let is_locked =
            |cell: char| cell.is_ascii_uppercase() && !keys.contains(&cell.to_ascii_lowercase());
        let is_open = floor.map(|cell| cell != '#' && !is_locked(cell));
        let entrances = size.border().filter(|&at| is_open[at]);
        let steps = is_open.steps_from(entrances, |&is_open| is_open);
        let reached = || size.positions().filter(|&at| steps.to(at).is_some());
        frames.show(format_args!("keys: {}", String::from_iter(&keys)), || {
            floor.marked(reached(), '*')
        });

        let keys_before = keys.len();
        keys.extend(reached().map(|at| floor[at]).filter(char::is_ascii_lowercase));
        if keys.len() == keys_before {
            let taken = || reached().filter(|&at| floor[at] == '$');
            let count = taken().count();
            frames.show(format_args!("taken: {count}"), || {
                floor.marked(reached(), '*').marked(taken(), '+')
            });
            return count;
        }
    }
}
