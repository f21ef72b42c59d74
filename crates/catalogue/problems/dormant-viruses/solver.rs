//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17142>
//!
//! A dormant virus lets the spread through, but nobody waits for it to be reached. One BFS from each
//! virus is enough, because a cell is filled by the nearest one that was woken. Then try the at most
//! 252 choices, each in O(m × n²) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Steps, or_minus_one};
use itertools::Itertools;

struct Virus {
    at: Position,
    /// When it would reach each cell, if it were the only one woken.
    seconds: Steps,
}

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let m = input.number()?;
    let lab = input.char_grid(n, n)?.translated("012", ".#v");
    let empty = lab.find_all(&'.').collect_vec();
    let viruses = lab
        .find_all(&'v')
        .map(|at| Virus { at, seconds: lab.steps_from([at], |&cell| cell != '#') })
        .collect_vec();

    let choices = viruses.iter().combinations(m);
    let best = choices.min_by_key(|woken| spread(woken, &empty));
    let best = input.promised(best, "there are at least m viruses")?;
    let Spread { missed, seconds } = spread(&best, &empty);

    show(frames, &lab, &best, missed, seconds);
    Ok(or_minus_one((missed == 0).then_some(seconds)))
}

/// How a choice ends. The derived order compares `missed` first, so the least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Spread {
    /// How many empty cells are never filled.
    missed: usize,
    /// When the last of the others is filled.
    seconds: u32,
}

fn spread(woken: &[&Virus], empty: &[Position]) -> Spread {
    let mut missed = 0;
    let mut seconds = 0;
    for &at in empty {
        match arrival(woken, at) {
            Some(second) => seconds = seconds.max(second),
            None => missed += 1,
        }
    }
    Spread { missed, seconds }
}

/// When the first of the woken viruses reaches a cell, if any does.
fn arrival(woken: &[&Virus], at: Position) -> Option<u32> {
    woken.iter().filter_map(|virus| virus.seconds.to(at)).min()
}

fn show(frames: &mut Frames, lab: &Grid<char>, best: &[&Virus], missed: usize, seconds: u32) {
    frames.legend(
        ". empty, # wall, v dormant virus, V woken virus, ! out of reach, N when it is filled",
    );
    let start = || lab.marked(best.iter().map(|virus| virus.at), 'V');
    frames.show("best choice", start);
    frames.show(format_args!("second {seconds}: {missed} left empty"), || {
        let filled = Grid::from_fn(lab.size(), |at| arrival(best, at).filter(|_| lab[at] == '.'));
        let out_of_reach = lab.find_all(&'.').filter(|&at| filled[at].is_none());
        filled.over(&start()).marked(out_of_reach, '!')
    });
}
