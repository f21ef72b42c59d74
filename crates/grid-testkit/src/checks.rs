//! Compares a solver's whole trace with its reference's, because equal totals can hide errors.

#![expect(clippy::missing_panics_doc, reason = "a check fails by panicking")]

use std::sync::Arc;

use grid_core::{Grid, Instance, Problem, Size, Solution};
use grid_task::{ProblemFile, Ruling, Sample, Source, Task, patiently, show_input};
use itertools::{Itertools, iproduct, repeat_n};
use proptest::prelude::*;
use proptest::strategy::ValueTree;

use crate::digest::digest;
use crate::property::for_random_cases;
use crate::{seeded_runner, size, solved};

/// The solver and the reference give the same answer and trace for `cells`.
pub fn matches_the_reference(problem: &Problem, cells: &Grid<i32>) {
    hold_to_the_reference(problem, cells, &solutions(problem, cells));
}

fn hold_to_the_reference(problem: &Problem, cells: &Grid<i32>, found: &Solutions) {
    if let Err(report) = found.compare(cells, &(problem.reference)(cells)) {
        panic!("{report}. {}", show_input(&problem.text(cells)));
    }
}

/// Every grid of this size over these values.
pub fn every_grid_matches_the_reference(problem: &Problem, size: Size, values: &[i32]) {
    let grids = repeat_n(values.iter().copied(), size.cells())
        .multi_cartesian_product()
        .map(|cells| Grid::from_vec(size, cells).expect("one value a cell"));
    // Starting a thread takes longer than solving a tiny grid, so a batch shares one.
    for batch in &grids.chunks(200) {
        let batch = batch.collect_vec();
        let texts = batch.iter().map(|cells| problem.text(cells)).collect_vec();
        let owned = problem.clone();
        let solve = move |text: Vec<u8>| {
            Solutions::of(&*owned.parse(&text[..]).expect("a valid grid").value)
        };
        let found = patiently(0, || texts.into_iter().map(solve).collect_vec())
            // One at a time, to name the grid on which the solver broke down.
            .unwrap_or_else(|_| batch.iter().map(|cells| solutions(problem, cells)).collect());
        for (cells, found) in batch.iter().zip_eq(&found) {
            hold_to_the_reference(problem, cells, found);
        }
    }
}

/// Every sample has an answer file, and the solver gives that answer.
pub fn samples_give_their_answers(problem: &'static dyn Source) {
    let task = problem.task().unwrap_or_else(|fault| panic!("{fault}"));
    let task = Arc::new(task);
    assert!(!task.written_samples.is_empty(), "{} has no samples", task.name);
    for Sample { name, input, answer, .. } in task.written_samples.clone() {
        let expected = answer.unwrap_or_else(|| panic!("samples/{name}.in has no .out beside it"));
        let task = Arc::clone(&task);
        let got = patiently(input.len(), move || task.read_case("", &input[..]));
        let got = got.unwrap_or_else(|breakdown| panic!("{name}: the solver {breakdown}"));
        let mut case = got.unwrap_or_else(|why| panic!("{name}: {why}")).value;
        let got = std::mem::replace(&mut case.answer, expected.trim_end().to_owned());
        let is_right =
            case.judge(&got).unwrap_or_else(|why| panic!("{name}: {why}")) == Ruling::Right;
        assert!(is_right, "{name}: the answer is\n{got}\nexpected\n{expected}");
    }
}

/// Every sample.
pub fn samples_match_the_reference(problem: &Problem) {
    assert!(!problem.samples.is_empty(), "{} has no samples", problem.name);
    for sample in problem.samples {
        matches_the_reference(
            problem,
            &problem.parse(sample.input).expect(sample.name).value.cells(),
        );
    }
}

/// Every shape, at sizes on both sides of a tile's, a vector's and a word's width.
pub fn shapes_match_the_reference_across_boundaries(problem: &Problem) {
    let long_sides = [1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129];
    let strips = iproduct!(long_sides, [1, 2, 3, 8, 9]).map(|(long, short)| size(long, short));
    let sizes = strips.chain([size(16, 16), size(17, 25), size(33, 31)]);
    for (seed, (shape, size)) in (0..).zip(iproduct!(problem.shapes, sizes)) {
        matches_the_reference(problem, &shape.generate(size, seed));
        matches_the_reference(problem, &shape.generate(size.transposed(), seed));
    }
}

/// Random grids, the online judge's guarantees kept or not.
pub fn random_grids_match_the_reference(problem: &Problem) {
    random_grids_of_values_match_the_reference(problem, problem.limits.values.clone());
}

/// Random grids with any values that the problem can read.
pub fn random_grids_of_values_match_the_reference(
    problem: &Problem,
    values: impl Strategy<Value = i32>,
) {
    for_random_grids(values, |cells| compare(problem, cells, &(problem.reference)(cells)));
}

/// Transposing or mirroring a grid does the same to its trace, and keeps the answer.
pub fn turning_a_grid_turns_its_trace(problem: &Problem) {
    for_random_grids(problem.limits.values.clone(), |cells| {
        let Solution { answer, trace } = solutions(problem, cells).solver;
        compare(problem, &cells.transposed(), &Solution { answer, trace: trace.transposed() })?;
        compare(problem, &cells.mirrored(), &Solution { answer, trace: trace.mirrored() })
    });
}

/// The FNV-1a hash of every shape at one size and seed, for a test that pins their bytes.
pub fn fingerprint_of_shapes(problem: &Problem) -> u64 {
    digest(problem.shapes.iter().flat_map(|shape| problem.text(&shape.generate(size(49, 100), 1))))
}

/// Shapes give the size asked for, and nothing that the online judge rules out.
pub fn shapes_are_legal(problem: &Problem) {
    assert!(!problem.shapes.is_empty(), "{} has no shapes", problem.name);
    let format = Task::from(problem).format;
    let (least, most) = problem.limits.sides.clone().into_inner();
    let sides = [least, least + 1, least + 2, least + 3, most.min(49), most.min(100)];
    for (seed, (shape, rows, cols)) in (0..).zip(iproduct!(problem.shapes, sides, sides)) {
        let cells = shape.generate(size(rows, cols), seed);
        assert_eq!(cells.size(), size(rows, cols));
        if !shape.wide
            && let Err(breach) = format.validate(&problem.text(&cells))
        {
            panic!("{} at {rows} x {cols} is illegal: {breach}", shape.name);
        }
    }
}

/// Runs `check` on random grids of any sides and border, which draw on a few `values` at a time.
fn for_random_grids(
    values: impl Strategy<Value = i32>,
    check: impl Fn(&Grid<i32>) -> Result<(), String>,
) {
    let palettes = prop::collection::vec(values, 1..10);
    let mut runner = seeded_runner(1);
    for seed in 0..25 {
        let palette = palettes.new_tree(&mut runner).expect("some values").current();
        let file = format!(
            "input = [{{ line = ['rows 1..26', 'cols 1..26'] }}, \
            {{ grid = ['rows', 'cols'], cells = '{}' }}]",
            palette.iter().join(" ")
        );
        let task = Task::new("", ProblemFile::parse(&file).expect("a valid file"), Vec::new())
            .with_solution(Box::new(|_| Ok(Ok(String::new()))));
        for_random_cases(&task, seed, 24, |case| {
            let numbers = str::from_utf8(&case.input).expect("text").split_whitespace().skip(2);
            let cells = numbers.map(|number| number.parse().expect("a number")).collect();
            check(&Grid::from_vec(case.size.expect("a grid"), cells).expect("a full grid"))
        });
    }
}

fn compare(problem: &Problem, cells: &Grid<i32>, expected: &Solution) -> Result<(), String> {
    solutions(problem, cells).compare(cells, expected)
}

fn agree(name: &str, got: &Solution, expected: &Solution) -> Result<(), String> {
    if got == expected {
        return Ok(());
    }
    let differs = expected.trace.size().positions().find(|&at| got.trace[at] != expected.trace[at]);
    let trace = differs.map_or("the traces agree".to_owned(), |at| {
        format!("the trace at {at:?} is {}, expected {}", got.trace[at], expected.trace[at])
    });
    Err(format!("the {name}'s answer is {}, expected {}; {trace}", got.answer, expected.answer))
}

/// What a problem's solvers made of a grid.
struct Solutions {
    read: Grid<i32>,
    solver: Solution,
    textbook: Option<Solution>,
}

impl Solutions {
    fn of(instance: &dyn Instance) -> Self {
        let solver = Solution { answer: instance.solve(), trace: instance.trace() };
        let textbook = instance.solve_by_textbook().zip(instance.trace_by_textbook());
        let textbook = textbook.map(|(answer, trace)| Solution { answer, trace });
        Self { read: instance.cells(), solver, textbook }
    }

    /// Checks that the solver, and the textbook solver if there is one, give `expected`.
    fn compare(&self, cells: &Grid<i32>, expected: &Solution) -> Result<(), String> {
        assert_eq!(&self.read, cells, "the grid changed on its way through text");
        agree("solver", &self.solver, expected)?;
        self.textbook.as_ref().map_or(Ok(()), |textbook| agree("textbook", textbook, expected))
    }
}

fn solutions(problem: &Problem, cells: &Grid<i32>) -> Solutions {
    solved(problem, &problem.text(cells), |_, instance| Solutions::of(instance))
}
