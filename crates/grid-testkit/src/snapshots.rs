//! Which inputs of a problem get a snapshot, and how each solver is compared with it.

mod drawing;
mod seeded;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs, thread};

use grid_core::{Method, Problem};
use grid_task::{Source, Task};
use itertools::{Itertools, iproduct};

use crate::size;
pub(crate) use drawing::draw;
use drawing::line_of_shape;
use seeded::seeded_inputs;

// A longer run keeps only this many evenly spaced frames, so that its snapshot stays readable.
pub(crate) const FRAMES_OF_A_SAMPLE: usize = 60;
const FRAMES_OF_A_SEEDED_GRID: usize = 9;

/// A shape's name, and the rows and columns of the grid to take from it.
pub type Seeded = (&'static str, usize, usize);

pub(crate) fn task_of(problem: &dyn Source) -> Task {
    problem.task().unwrap_or_else(|fault| panic!("{fault}"))
}

/// Gives `assert` the name and the drawing of each sample.
#[doc(hidden)]
pub fn of_samples(problem: &dyn Source, assert: fn(&str, &str)) {
    let task = task_of(problem);
    let inputs =
        task.written_samples.iter().map(|sample| (sample.name.clone(), sample.input.clone()));
    check(&task, &inputs.collect_vec(), FRAMES_OF_A_SAMPLE, assert);
}

/// Gives `assert` the name and the drawing of each seeded grid.
#[doc(hidden)]
pub fn of_seeded(problem: &dyn Source, seeded: &[Seeded], assert: fn(&str, &str)) {
    let task = task_of(problem);
    check(&task, &seeded_inputs(&task, seeded), FRAMES_OF_A_SEEDED_GRID, assert);
}

/// Gives `assert` one drawing, with a line for every shape at two sizes. Code that only large grids
/// reach is in no other snapshot.
#[doc(hidden)]
pub fn of_every_shape(problem: &Problem, assert: fn(&str, &str)) {
    let task = task_of(problem);
    let sizes = [size(60, 60), task.format.largest()].into_iter().unique().collect_vec();
    let drawing = |method| {
        // A million cells take a while in a debug build, so each input has a thread.
        thread::scope(|scope| {
            let task = &task;
            let lines = iproduct!(problem.shapes, &sizes).map(|(shape, &size)| {
                scope.spawn(move || line_of_shape(task, method, shape.into(), size))
            });
            let lines = lines.collect_vec().into_iter().map(|line| line.join().expect("a line"));
            // A solver that breaks down on one input often does on many. The first is enough.
            let lines: Result<Vec<String>, String> = lines.collect();
            (method, lines.unwrap_or_else(|why| panic!("{why}")).join("\n"))
        })
    };
    // The reference would take hours.
    let methods = task.methods.iter().copied().filter(|&method| method != Method::Reference);
    require_none(&differences("every-shape", &methods.map(drawing).collect_vec(), assert));
}

fn check(task: &Task, inputs: &[(String, Vec<u8>)], most_frames: usize, assert: fn(&str, &str)) {
    let mut all_differences = Vec::new();
    for (name, input) in inputs {
        let drawings =
            task.methods.iter().map(|&method| (method, draw(task, method, input, most_frames)));
        all_differences.extend(differences(name, &drawings.collect_vec(), assert));
    }
    require_none(&all_differences);
}

/// Compares the main solver's drawing, which is the first, with the snapshot `name`. Compares the
/// other `drawings` with the first. Returns the names of those that differ.
fn differences(name: &str, drawings: &[(Method, String)], assert: fn(&str, &str)) -> Vec<String> {
    // Set by `cargo xtask snapshots`, which does the comparing itself.
    if let Some(folder) = env::var_os("GRIDLAB_DRAW_INTO") {
        for (method, drawing) in drawings {
            let folder = Path::new(&folder).join(method.to_string());
            let written = fs::create_dir_all(&folder)
                .and_then(|()| fs::write(folder.join(name), drawing.trim_end()));
            written.expect("the folder takes a drawing");
        }
        return Vec::new();
    }
    let main = drawings[0].1.trim_end();
    // Catch the panic, so that insta records every change for review and not only the first.
    let asserted = catch_unwind(AssertUnwindSafe(|| assert(name, main)));
    let dissenters = drawings.iter().filter(|(_, drawing)| !agrees(drawing.trim_end(), main));
    let dissenters = dissenters.map(|(method, _)| format!("{name} (src/{method}.rs)"));
    asserted.err().map(|_| name.to_owned()).into_iter().chain(dissenters).collect()
}

/// Whether `drawing` is `main` or its first paragraphs. A reference may draw only the answer.
fn agrees(drawing: &str, main: &str) -> bool {
    main.strip_prefix(drawing).is_some_and(|rest| rest.is_empty() || rest.starts_with("\n\n"))
}

fn require_none(differences: &[String]) {
    assert!(
        differences.is_empty(),
        "`cargo xtask snapshots` shows what differs in {}",
        differences.join(", ")
    );
}

/// Each known mistake gives a wrong answer for some sample or seeded grid.
#[doc(hidden)]
pub fn show_every_mistake(problem: &dyn Source, seeded: &[Seeded]) {
    let task = task_of(problem);
    let samples = task.written_samples.iter().map(|sample| sample.input.clone());
    let inputs = samples.chain(seeded_inputs(&task, seeded).into_iter().map(|(_, input)| input));
    let inputs = inputs.collect_vec();
    for mistake in task.mistakes() {
        let shows = |input: &Vec<u8>| {
            let right = task.solve(&input[..]).expect("a valid input").value;
            task.mistaken_answer(mistake, input).is_some_and(|wrong| wrong != right)
        };
        assert!(inputs.iter().any(shows), "no snapshot would change with `{}`", mistake.name);
    }
}
