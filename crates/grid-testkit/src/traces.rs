//! The tests of a problem with tracing. They compare the solvers' whole traces,
//! because equal totals can hide errors.

use grid_core::{Drawing, Grid, Method, Rng, Shape, Size, TextProblem, Tracing};
use grid_task::{ProblemFile, Task, patiently, show_input};
use itertools::{Itertools, iproduct, repeat_n};
use proptest::prelude::{Strategy, prop};
use proptest::strategy::ValueTree;

use crate::property::{cropped, for_random_cases};
use crate::snapshots::Input;
use crate::text::disagreement;
use crate::{fail, seeded_runner, size, task_of};

/// A solver's answer, and the trace behind it.
#[derive(PartialEq)]
struct Solution {
    answer: u64,
    trace: Grid<u32>,
}

/// The grid of a shape that gives only cells.
pub fn cells(shape: &Shape, size: Size, seed: u64) -> Grid<i32> {
    let Drawing::Cells(draw) = shape.drawing else { panic!("`{}` writes text", shape.name) };
    draw(size, &mut Rng::new(seed))
}

/// The grid of the shape with this name, for seed 1.
pub fn generate(problem: &TextProblem, name: &str, size: Size) -> Grid<i32> {
    cells(problem.shapes.iter().find(|shape| shape.name == name).expect("a known shape"), size, 1)
}

/// The main solver's answer for a grid.
pub fn answer(problem: &TextProblem, cells: &Grid<i32>) -> u64 {
    solution(problem, cells).answer
}

/// All solvers give the same answer and trace for `cells`.
pub fn matches_the_reference(problem: &TextProblem, cells: &Grid<i32>) {
    let Err(mut report) = compare(problem, cells) else { return };
    let fails =
        |cells: &Grid<i32>| compare(problem, cells).map_err(|newer| report = newer).is_err();
    let small = cropped(cells.clone(), fails);
    fail(format!("{report}. {}", show_input(&tracing(problem).text(&small))));
}

/// Every grid of this size over these values.
pub fn every_grid_matches_the_reference(problem: &TextProblem, size: Size, values: &[i32]) {
    let grids = repeat_n(values.iter().copied(), size.cells())
        .multi_cartesian_product()
        .map(|cells| Grid::from_vec(size, cells).expect("one value a cell"));
    // Starting a thread takes longer than solving a tiny grid, so a batch shares one.
    for batch in &grids.chunks(200) {
        let batch = batch.collect_vec();
        let (owned, grids) = (*problem, batch.clone());
        let all_agree = move || grids.iter().all(|cells| compare_here(&owned, cells).is_ok());
        if patiently(0, all_agree) != Ok(true) {
            for cells in &batch {
                matches_the_reference(problem, cells);
            }
        }
    }
}

/// Every sample, and every shape at sizes on both sides of a tile's, a vector's and a word's width.
pub fn samples_and_shapes_match_the_reference(problem: &TextProblem) {
    for sample in problem.samples {
        matches_the_reference(problem, &cells_in(problem, sample.input));
    }
    let long_sides = [1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129];
    let strips = iproduct!(long_sides, [1, 2, 3, 8, 9]).map(|(long, short)| size(long, short));
    let sizes = strips.chain([size(16, 16), size(17, 25), size(33, 31)]);
    let task = task_of(problem);
    for (seed, (shape, size)) in (0..).zip(iproduct!(task.shapes_to_measure(), sizes)) {
        for size in [size, size.transposed()] {
            let Some(input) = Input::of_shape(&task, shape, size, seed) else { continue };
            matches_the_reference(problem, &cells_in(problem, &input.text));
        }
    }
}

/// Random grids, the online judge's guarantees kept or not.
pub fn random_grids_match_the_reference(problem: &TextProblem) {
    assert!(problem.solvers().len() > 1, "`traces` compares solvers; add a `REFERENCE`");
    random_grids_of_values_match_the_reference(problem, tracing(problem).values.clone());
}

/// Random grids with any values that the problem can read.
pub fn random_grids_of_values_match_the_reference(
    problem: &TextProblem,
    values: impl Strategy<Value = i32>,
) {
    for_random_grids(values, |cells| compare(problem, cells));
}

/// Transposing or mirroring a grid does the same to its trace, and keeps the answer.
pub fn turning_a_grid_turns_its_trace(problem: &TextProblem) {
    for_random_grids(tracing(problem).values.clone(), |cells| {
        let Solution { answer, trace } = solution(problem, cells);
        let turns =
            [(cells.transposed(), trace.transposed()), (cells.mirrored(), trace.mirrored())];
        for (cells, trace) in turns {
            if solution(problem, &cells) != (Solution { answer, trace }) {
                return Err("src/solver.rs gives another trace for the turned grid".to_owned());
            }
            compare(problem, &cells)?;
        }
        Ok(())
    });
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
            .with_solution(Box::new(|_| Ok(Ok("".into()))));
        for_random_cases(&task, seed, 24, |case| {
            let numbers = str::from_utf8(&case.input).expect("text").split_whitespace().skip(2);
            let cells = numbers.map(|number| number.parse().expect("a number")).collect();
            check(&Grid::from_vec(case.size.expect("a grid"), cells).expect("a full grid"))
        });
    }
}

pub(crate) fn cells_in(problem: &TextProblem, input: &[u8]) -> Grid<i32> {
    tracing(problem).read(input).expect("a valid grid").value.cells()
}

fn tracing(problem: &TextProblem) -> &'static Tracing {
    problem.tracing.expect("these tests need `TextProblem::traced`")
}

/// Runs `work` on another thread, in case a solver never ends.
fn watched<T: Send + 'static>(
    problem: &TextProblem,
    cells: &Grid<i32>,
    work: fn(&TextProblem, &Grid<i32>) -> T,
) -> T {
    let (owned, grid) = (*problem, cells.clone());
    patiently(cells.size().cells(), move || work(&owned, &grid)).unwrap_or_else(|breakdown| {
        panic!("a solver {breakdown}. {}", show_input(&tracing(problem).text(cells)))
    })
}

fn solution(problem: &TextProblem, cells: &Grid<i32>) -> Solution {
    watched(problem, cells, |problem, cells| {
        let text = tracing(problem).text(cells);
        let input = tracing(problem).read(&text[..]).expect("a valid grid").value;
        Solution { answer: input.answer(Method::Solver), trace: input.trace(Method::Solver) }
    })
}

fn compare(problem: &TextProblem, cells: &Grid<i32>) -> Result<(), String> {
    watched(problem, cells, compare_here)
}

fn compare_here(problem: &TextProblem, cells: &Grid<i32>) -> Result<(), String> {
    let text = tracing(problem).text(cells);
    let input = tracing(problem).read(&text[..]).expect("a valid grid").value;
    assert_eq!(&input.cells(), cells, "the grid changed on its way through text");
    let solve = |method| Solution { answer: input.answer(method), trace: input.trace(method) };
    let solutions =
        problem.solvers().into_iter().map(|solver| (solver.method, solve(solver.method)));
    let Some([(one, odd), (others, usual)]) = disagreement(solutions, PartialEq::eq) else {
        return Ok(());
    };
    let differs = cells.size().positions().find(|&at| odd.trace[at] != usual.trace[at]);
    let trace = differs.map_or("the traces agree".to_owned(), |at @ (row, col)| {
        let place = format!("row {}, column {}", row + 1, col + 1);
        format!("at {place}, the traces are {} and {}", odd.trace[at], usual.trace[at])
    });
    Err(format!("{} from {one}, and {} from {others}; {trace}", odd.answer, usual.answer))
}
