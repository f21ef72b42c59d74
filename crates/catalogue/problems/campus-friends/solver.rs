//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/21736>
//!
//! One BFS from the newcomer finds every cell that they can reach: O(rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, Steps};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let campus = input.char_grid(rows, cols)?;

    let steps = campus.steps_from(campus.find(&'I'), |&cell| cell != 'X');
    let met = campus.find_all(&'P').filter(|&at| steps.to(at).is_some()).count();

    show(frames, &campus, &steps, met);
    Ok(if met == 0 { "TT".to_owned() } else { met.to_string() })
}

fn show(frames: &mut Frames, campus: &Grid<char>, steps: &Steps, met: usize) {
    if !frames.is_watched() {
        return;
    }
    frames.legend(
        ". open, # wall, I newcomer, P person, * person who is met, ! person out of reach, N steps",
    );
    let campus = campus.translated("OX", ".#");
    steps.show_waves(frames, "step", &campus);
    let reached = campus.find_all(&'P').filter(|&at| steps.to(at).is_some());
    frames.show(format_args!("met: {met}"), || campus.translated("P", "!").marked(reached, '*'));
}
