//! Draws the snapshots of a problem: the answer for an input, and every step on the way to it.

use std::io::ErrorKind;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use grid_core::{Method, side_by_side};
use grid_task::{Shape, Source, Steps, Task, show_input};
use itertools::Itertools;

use crate::size;

const WIDTH: usize = 72;
pub(crate) const FRAMES_OF_A_SAMPLE: usize = 60;
const FRAMES_OF_A_SEEDED_GRID: usize = 9;

/// A shape's name, and the rows and columns of the grid to take from it.
pub type Seeded = (&'static str, usize, usize);

pub(crate) fn task_of(problem: &dyn Source) -> Task {
    problem.task().unwrap_or_else(|fault| panic!("{fault}"))
}

pub(crate) fn draw(task: &Task, method: Method, input: &[u8], most_frames: usize) -> String {
    let steps = task.steps_by(method, input);
    match steps.unwrap_or_else(|why| panic!("{why}. {}", show_input(input))) {
        Steps::Trace(story) => {
            let plain = |_, text: &str| text.to_owned();
            let frames = story.sampled_steps(most_frames as u64).map(|step| story.frame(step));
            format!(
                "answer: {}\n{}\n\n{}\n\n{}",
                story.answer(),
                story.legend(plain),
                side_by_side(&frames.collect_vec(), WIDTH, plain),
                side_by_side(&[story.trace_panel()], WIDTH, plain),
            )
        }
        Steps::Frames(recording) => {
            let gap = if recording.answer.contains('\n') { '\n' } else { ' ' };
            let answer = format!("answer:{gap}{}", recording.answer);
            if method != Method::Solver {
                answer
            } else if recording.is_of_input {
                format!("{answer}\n\n{}", show_input(input))
            } else {
                let frames = recording.spread(most_frames).unwrap_or_else(|why| panic!("{why}"));
                format!("{answer}\n\n{}", frames.layout(WIDTH))
            }
        }
    }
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

/// A shape of which the problem's promises leave no input is passed over. A generator's
/// input comes first, at the size of the first shape.
fn seeded_inputs(task: &Task, seeded: &[Seeded]) -> Vec<(String, Vec<u8>)> {
    let mut inputs = Vec::new();
    let first = seeded.first().filter(|_| task.has_generator());
    let generated = first.map(|&(_, rows, cols)| (Shape::GENERATED.name, rows, cols));
    for (name, rows, cols) in generated.into_iter().chain(seeded.iter().copied()).unique() {
        let shape = task.shapes().into_iter().find(|shape| shape.name == name);
        let shape = shape.unwrap_or_else(|| panic!("{} has no shape `{name}`", task.name));
        let mut input = Vec::new();
        match task.generate(shape, size(rows, cols), 1, &mut input) {
            Ok(_) => inputs.push((format!("seeded-{name}-{rows}x{cols}"), input)),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => panic!("{error}"),
        }
    }
    assert!(!inputs.is_empty(), "none of the shapes in `seeded_snapshots!` has a legal input");
    inputs
}

fn check(task: &Task, inputs: &[(String, Vec<u8>)], most_frames: usize, assert: fn(&str, &str)) {
    // Set by `cargo xtask snapshots`, which does the comparing itself.
    let folder = env::var_os("GRIDLAB_DRAW_INTO");
    let mut failed = Vec::new();
    for (name, input) in inputs {
        let main = draw(task, Method::Solver, input, most_frames);
        for &method in &task.methods {
            let drawing = draw(task, method, input, most_frames);
            let drawing = drawing.trim_end();
            if let Some(folder) = &folder {
                let folder = Path::new(folder).join(method.to_string());
                let written = fs::create_dir_all(&folder)
                    .and_then(|()| fs::write(folder.join(name), drawing));
                written.expect("the folder takes a drawing");
            } else if method == Method::Solver {
                // Going on lets insta record every change for review, not only the first.
                let asserted = catch_unwind(AssertUnwindSafe(|| assert(name, drawing)));
                failed.extend(asserted.err().map(|_| name.clone()));
            } else if !main.starts_with(drawing) {
                failed.push(format!("{name} (src/{method}.rs)"));
            }
        }
    }
    assert!(
        failed.is_empty(),
        "`cargo xtask snapshots` shows what differs in {}",
        failed.join(", ")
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
