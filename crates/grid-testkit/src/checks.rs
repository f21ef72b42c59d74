//! Holds a solver to its reference. Whole traces are compared, because equal totals hide errors.

#![expect(clippy::missing_panics_doc, reason = "a check fails by panicking")]

use grid_core::{Grid, Problem, Size, Solution};
use itertools::{Itertools, iproduct, repeat_n};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{seeded_runner, size};

/// The solver and the reference give the same answer and trace for `cells`.
pub fn matches_the_reference(problem: &Problem, cells: &Grid<i32>) {
    let (got, expected) = (solution(problem, cells), (problem.reference)(cells));
    let differs = cells.size().positions().find(|&at| got.trace[at] != expected.trace[at]);
    assert!(
        got == expected,
        "answer {} (reference: {}); first cell that differs, with both values: {:?}; input:\n{}",
        got.answer,
        expected.answer,
        differs.map(|at| (at, got.trace[at], expected.trace[at])),
        String::from_utf8_lossy(&problem.text(cells)),
    );
}

/// Every grid of this size over these values.
pub fn every_grid_matches_the_reference(problem: &Problem, size: Size, values: &[i32]) {
    for cells in repeat_n(values.iter().copied(), size.cells()).multi_cartesian_product() {
        matches_the_reference(problem, &Grid::from_vec(size, cells).expect("one value a cell"));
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

/// Random grids, the judge's guarantees kept or not.
pub fn random_grids_match_the_reference(problem: &Problem) {
    for_random_grids(problem.limits.values.clone(), |cells| matches_the_reference(problem, cells));
}

/// Transposing or mirroring a grid does the same to its trace, and keeps the answer.
pub fn turning_a_grid_turns_its_trace(problem: &Problem) {
    for_random_grids(problem.limits.values.clone(), |cells| {
        let Solution { answer, trace } = solution(problem, cells);
        let transposed = Solution { answer, trace: trace.transposed() };
        assert_eq!(solution(problem, &cells.transposed()), transposed);
        let mirrored = Solution { answer, trace: trace.mirrored() };
        assert_eq!(solution(problem, &cells.mirrored()), mirrored);
    });
}

/// Shapes give the size asked for, the same grid for the same seed, and nothing the judge rules out.
pub fn shapes_are_legal_and_repeatable(problem: &Problem) {
    assert!(!problem.shapes.is_empty(), "{} has no shapes", problem.name);
    let (least, most) = problem.limits.sides.clone().into_inner();
    let sides = [least, least + 1, least + 2, least + 3, most.min(49), most.min(100)];
    for (seed, (shape, rows, cols)) in (0..).zip(iproduct!(problem.shapes, sides, sides)) {
        let cells = shape.generate(size(rows, cols), seed);
        assert_eq!(cells.size(), size(rows, cols));
        assert_eq!(cells, shape.generate(size(rows, cols), seed));
        assert!(shape.wide || problem.limits.allows(&cells), "{} at {rows} x {cols}", shape.name);
    }
}

/// Runs `check` on seeded random grids, and shrinks the first on which it panics.
///
/// Each grid draws from its own few `values`, so that densities vary from grid to grid.
pub fn for_random_grids(values: impl Strategy<Value = i32>, check: impl Fn(&Grid<i32>)) {
    let palettes = prop::collection::vec(values, 1..10);
    let grids = (1..=26_usize, 1..=26_usize, palettes).prop_flat_map(|(rows, cols, palette)| {
        prop::collection::vec(select(palette), rows * cols)
            .prop_map(move |cells| Grid::from_vec(size(rows, cols), cells).expect("a full grid"))
    });
    let outcome = seeded_runner(400).run(&grids, |cells| {
        check(&cells);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

fn solution(problem: &Problem, cells: &Grid<i32>) -> Solution {
    let instance = problem.parse(&problem.text(cells)[..]).expect("a valid grid").value;
    assert_eq!(&instance.cells(), cells, "the grid changed on its way through text");
    Solution { answer: instance.solve(), trace: instance.trace() }
}
