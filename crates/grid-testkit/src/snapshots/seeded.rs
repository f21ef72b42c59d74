//! The inputs of the seeded snapshots.
//!
//! A new snapshot gets a seed on which much happens, and has that seed in its name. A stored one
//! keeps its seed, or else a bug in the solver could change the input that should show it.

use std::cmp::Reverse;

use grid_core::{Frame, Grid, Size};
use grid_task::{InputShape, Task, Walkthrough};
use itertools::Itertools;

use super::drawing::{Input, draw};
use super::{FRAMES_OF_A_SEEDED_GRID, Seeded, stored};
use crate::size;

/// Limits the search, because some shapes never give a new answer above 0.
const SEEDS_TRIED: u64 = 200;

/// A shape with no legal input is skipped. A generator's input comes first, at the first size. If
/// `listed` names none of the crate's own shapes, they come last, at the largest size.
pub fn seeded_inputs(task: &Task, listed: &[Seeded]) -> Vec<Input> {
    let first = listed.first().filter(|_| task.generator.is_some());
    let generated = first.map(|&(_, rows, cols)| (InputShape::GENERATED.name, rows, cols));
    let mut seeded = generated.into_iter().chain(listed.iter().copied()).collect_vec();
    let own = task.own_shapes().into_iter().map(|shape| shape.name).collect_vec();
    if !listed.iter().any(|(name, ..)| own.contains(name))
        && let Some(&(_, rows, cols)) = listed.iter().max_by_key(|(_, rows, cols)| rows * cols)
    {
        seeded.extend(own.into_iter().map(|name| (name, rows, cols)));
    }

    let mut inputs = Vec::new();
    let mut answers = Vec::new();
    for (name, rows, cols) in seeded.into_iter().unique() {
        let Some(shape) = task.shapes().into_iter().find(|shape| shape.name == name) else {
            // A new crate's list names general shapes, which the crate may since have turned off.
            let is_general = InputShape::OF_ANY_FORMAT.iter().any(|shape| shape.name == name);
            assert!(is_general, "{} has no shape `{name}`", task.name);
            continue;
        };
        let size = size(rows, cols);
        let name_for = |seed: u64| match seed {
            1 => format!("seeded-{name}-{rows}x{cols}"),
            _ => format!("seeded-{name}-{rows}x{cols}-seed{seed}"),
        };
        let input_for = |seed: u64| {
            Input::of_shape(task, shape, size, seed)
                .map(|input| Input { name: name_for(seed), ..input })
        };
        let is_stored = |&seed: &u64| {
            stored(&name_for(seed)).is_some_and(|snapshot| {
                !snapshot.contains("source: xtask/template")
                    || input_for(seed).is_some_and(|input| is_still_drawn(task, &input, &snapshot))
            })
        };
        let stored_seed = (1..=SEEDS_TRIED).find(is_stored);
        inputs.extend(input_for(
            stored_seed.unwrap_or_else(|| best_seed(task, shape, size, &mut answers)),
        ));
    }
    assert!(!inputs.is_empty(), "none of the shapes in `seeded_snapshots!` has a legal input");
    inputs
}

/// A new crate starts with a maze's snapshots. Their seeds mean nothing to another problem.
fn is_still_drawn(task: &Task, input: &Input, snapshot: &str) -> bool {
    let drawing = draw(task, task.solvers()[0], &input.text, FRAMES_OF_A_SEEDED_GRID);
    snapshot.trim_end().ends_with(drawing.trim_end())
}

/// Prefers an answer above 0, then one that is not among the `answers` so far, and then the frames
/// that vary most.
fn best_seed(task: &Task, shape: InputShape, size: Size, answers: &mut Vec<String>) -> u64 {
    let candidates = (1..=SEEDS_TRIED).map_while(|seed| {
        let input = Input::of_shape(task, shape, size, seed)?.text;
        let case = task.read_case("", &input[..]).unwrap_or_else(|why| panic!("{why}")).value;
        let answer = case.answer.to_string();
        let merit = (case.is_eventful(), !answers.contains(&answer), variety(task, &input));
        Some((merit, Reverse(seed), answer))
    });
    let Some((_, Reverse(seed), answer)) = candidates.max() else { return 1 };
    answers.push(answer);
    seed
}

/// How many different cells the snapshot of an input would show, and in how many different frames.
fn variety(task: &Task, input: &[u8]) -> (usize, usize) {
    match task.steps_by(task.solvers()[0], input).unwrap_or_else(|why| panic!("{why}")).value {
        Walkthrough::Trace(story) => {
            let cells = story.size().positions().map(|at| (story.value(at), story.trace_at(at)));
            (cells.unique().count(), story.sampled_steps(FRAMES_OF_A_SEEDED_GRID as u64).count())
        }
        Walkthrough::Frames(recording) => {
            let frames =
                recording.spread(FRAMES_OF_A_SEEDED_GRID).unwrap_or_else(|why| panic!("{why}"));
            let grids = frames.kept().iter().map(Frame::cells).collect_vec();
            let cells = grids.iter().flat_map(Grid::cells);
            (cells.unique().count(), grids.iter().map(Grid::cells).unique().count())
        }
    }
}
