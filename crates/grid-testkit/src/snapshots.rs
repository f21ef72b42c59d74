//! Which inputs of a problem get a snapshot, and how each solver is compared with it.

mod closer_look;
mod drawing;
mod seeded;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use grid_core::{Method, Solver, TextProblem};
use grid_task::Task;
use itertools::{Itertools, iproduct};

use crate::{fail, size, task_of};
use closer_look::{Exhibit, closer_look};
use drawing::TOO_LARGE;
pub(crate) use drawing::{Input, draw};
use seeded::seeded_inputs;

// A longer run keeps only this many evenly spaced frames, so that its snapshot stays readable.
pub(crate) const FRAMES_OF_A_SAMPLE: usize = 60;
const FRAMES_OF_A_SEEDED_GRID: usize = 9;

const EVERY_SHAPE: &str = "every-shape";

/// Set by `cargo xtask snapshots`, which does the comparing itself.
const DRAW_INTO: &str = "GRIDLAB_DRAW_INTO";

/// A shape's name, and the rows and columns of the grid to take from it.
pub type Seeded = (&'static str, usize, usize);

/// Gives `assert` the name and the drawing of each sample.
pub fn of_samples(problem: &TextProblem, assert: fn(&str, &str)) {
    let inputs = problem.samples.iter().map(|sample| Input {
        name: sample.name.to_owned(),
        source: format!("samples/{}.in", sample.name),
        text: sample.input.to_vec(),
    });
    check(problem, &inputs.collect_vec(), FRAMES_OF_A_SAMPLE, assert);
}

/// Gives `assert` the name and the drawing of each seeded input. Each known mistake must give a
/// wrong answer for one of them, or for a sample.
pub fn of_seeded(problem: &TextProblem, seeded: &[Seeded], assert: fn(&str, &str)) {
    let task = task_of(problem);
    let inputs = seeded_inputs(&task, seeded);
    check(problem, &inputs, FRAMES_OF_A_SEEDED_GRID, assert);
    if env::var_os(DRAW_INTO).is_none() {
        let samples = problem.samples.iter().map(|sample| sample.input);
        require_every_mistake(
            &task,
            &samples.chain(inputs.iter().map(|input| &input.text[..])).collect_vec(),
        );
    }
}

/// Gives `assert` one drawing, with a line for every shape at two sizes. Code that only large grids
/// reach is in no other snapshot.
pub fn of_every_shape(problem: &TextProblem, assert: fn(&str, &str)) {
    let task = task_of(problem);
    // With tracing, a problem takes sizes beyond the online judge's.
    let medium =
        if task.tracing().is_some() { size(60, 60) } else { task.nearest_size(size(60, 60)) };
    let sizes = [medium, task.format().largest()];
    let inputs = iproduct!(task.shapes_to_measure(), sizes.into_iter().unique().collect_vec());
    let inputs =
        inputs.filter_map(|(shape, size)| Input::of_shape(&task, shape, size, 1)).collect_vec();
    let drawing = |solver: Solver| {
        // A million cells take a while in a debug build, so each input has a thread.
        thread::scope(|scope| {
            let task = &task;
            let lines = inputs.iter().map(|input| scope.spawn(move || input.line(task, solver)));
            let lines = lines.collect_vec().into_iter().map(|line| line.join().expect("a line"));
            // A solver that breaks down on one input often does on many. The first is enough.
            let lines: Result<Vec<String>, String> = lines.collect();
            (solver, lines.unwrap_or_else(|why| panic!("{why}")).join("\n"))
        })
    };
    // The reference would take hours.
    let solvers = task.solvers().into_iter().filter(|solver| solver.method != Method::Reference);
    let drawings = solvers.map(drawing).collect_vec();
    require_none(&differences(EVERY_SHAPE, &drawings, assert));

    let Some(stored) = stored_for_review(EVERY_SHAPE) else { return };
    let lines = drawings.iter().flat_map(|(solver, drawing)| {
        drawing.lines().zip(&inputs).map(move |(line, input)| (*solver, line, input))
    });
    let changed = lines.filter_map(|(solver, line, input)| {
        let old = stored.lines().find(|old| old.starts_with(&format!("{}: ", input.name)))?;
        (!agrees(line, old)).then_some((solver, input, old))
    });
    if let Some((solver, input, old)) = changed.min_by_key(|(_, input, _)| input.text.len()) {
        hand_over(EVERY_SHAPE, &closer_look(problem, input, solver, old, FRAMES_OF_A_SEEDED_GRID));
    }
}

fn check(problem: &TextProblem, inputs: &[Input], most_frames: usize, assert: fn(&str, &str)) {
    let task = &task_of(problem);
    let mut all_differences = Vec::new();
    for input in inputs {
        let drawing = |solver| (solver, draw(task, solver, &input.text, most_frames));
        let drawings = task.solvers().into_iter().map(drawing).collect_vec();
        all_differences.extend(differences(&input.name, &drawings, assert));
        if let Some(stored) = stored_for_review(&input.name).filter(|old| old.contains(TOO_LARGE))
            && let Some((solver, _)) = drawings.iter().find(|(_, new)| !agrees(new, &stored))
        {
            hand_over(&input.name, &closer_look(problem, input, *solver, &stored, most_frames));
        }
    }
    require_none(&all_differences);
}

/// The file of the snapshot `name` in the crate under test.
fn stored(name: &str) -> Option<String> {
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?).join("tests/snapshots");
    Some(fs::read_to_string(folder.join(format!("steps@{name}.snap"))).ok()?.replace("\r\n", "\n"))
}

/// That snapshot without insta's header.
fn stored_drawing(name: &str) -> Option<String> {
    Some(stored(name)?.splitn(3, "---\n").last()?.trim_end().to_owned())
}

fn stored_for_review(name: &str) -> Option<String> {
    env::var_os(DRAW_INTO).and_then(|_| stored_drawing(name))
}

fn hand_over(name: &str, exhibits: &[Exhibit]) {
    write_for_review("closer-look", name, &exhibits.iter().flatten().join("\0"));
}

fn write_for_review(folder: &str, name: &str, text: &str) {
    let folder = Path::new(&env::var_os(DRAW_INTO).unwrap_or_default()).join(folder);
    let written = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), text));
    written.expect("the folder takes a drawing");
}

/// Compares the `drawings` with each other, and the main solver's, which is the first, with the
/// snapshot `name`. Returns that name if anything differs, with the solvers that are to blame.
fn differences(name: &str, drawings: &[(Solver, String)], assert: fn(&str, &str)) -> Vec<String> {
    let main = drawings[0].1.trim_end();
    let stored = stored_drawing(name);
    let says = |drawing: &str, whole: &str| agrees(drawing.trim_end(), whole);
    let as_stored = |drawing: &str| stored.as_deref().filter(|stored| says(drawing, stored));
    if env::var_os(DRAW_INTO).is_some() {
        write_for_review("solver", name, main);
        // A drawing of answers only is filled in, so that the task can compare whole texts. One that
        // fits both the main solver's and the stored one is left empty.
        for (solver, drawing) in &drawings[1..] {
            let whole = match (says(drawing, main), as_stored(drawing)) {
                (true, None) if stored.is_some() => main,
                (true, _) => "",
                (false, stored) => stored.unwrap_or(drawing.trim_end()),
            };
            write_for_review(&solver.method.to_string(), name, whole);
        }
        return Vec::new();
    }
    let dissenters = drawings.iter().filter(|(_, drawing)| !says(drawing, main)).collect_vec();
    if dissenters.is_empty() {
        // Catch the panic, so that insta records every change for review and not only the first.
        let asserted = catch_unwind(AssertUnwindSafe(|| assert(name, main)));
        return Vec::from_iter(asserted.err().map(|_| name.to_owned()));
    }
    // If another solver still draws the stored snapshot, it is the main one that has moved.
    if dissenters.iter().any(|(_, drawing)| as_stored(drawing).is_some()) {
        return vec![format!("{name} (src/solver.rs)")];
    }
    dissenters.iter().map(|(solver, _)| format!("{name} (src/{}.rs)", solver.method)).collect()
}

/// Whether `drawing` says what `whole` does. Beside the main solver, one that has no trace draws only
/// answers: the first paragraph, or in the snapshot of every shape the start of each line.
fn agrees(drawing: &str, whole: &str) -> bool {
    let is_start = |part: &str, all: &str, end: &str| {
        all.strip_prefix(part).is_some_and(|rest| rest.is_empty() || rest.starts_with(end))
    };
    let mut lines = drawing.lines().zip_longest(whole.lines());
    is_start(drawing, whole, "\n\n")
        || lines.all(|pair| pair.both().is_some_and(|(part, all)| is_start(part, all, ", ")))
}

fn require_none(differences: &[String]) {
    if !differences.is_empty() {
        fail(format!("`cargo xtask snapshots` shows what differs in {}", differences.join(", ")));
    }
}

fn require_every_mistake(task: &Task, inputs: &[&[u8]]) {
    for mistake in task.mistakes() {
        let shows = |input: &&[u8]| {
            let case = task.read_case("", *input).expect("a valid input").value;
            task.mistaken_answer(mistake, &case.input).is_some_and(|wrong| !case.has_answer(&wrong))
        };
        assert!(
            inputs.iter().any(shows),
            "no snapshot would change with `{}`; add a sample or a seeded input that it gets wrong",
            mistake.name
        );
    }
}
