//! The solver against the reference, the snapshots and the binary.

use cheese::PROBLEM;
use grid_testkit::size;
use grid_testkit::traces::{self, answer, generate};

grid_testkit::text_problem_tests!(PROBLEM, traces, turning, large_snapshots);
grid_testkit::seeded_snapshots!(
    PROBLEM,
    [("random", 7, 11), ("dense", 7, 7), ("dense", 12, 13), ("pockets", 18, 18)]
);

#[test]
fn every_tiny_grid_matches_the_reference() {
    traces::every_grid_matches_the_reference(&PROBLEM, size(4, 4), &[0, 1]);
}

#[test]
fn grids_of_many_tiles_match_the_reference() {
    for shape in PROBLEM.shapes {
        traces::matches_the_reference(&PROBLEM, &traces::cells(shape, size(100, 131), 2));
    }
}

#[test]
fn the_solid_block_gives_the_largest_answer() {
    assert_eq!(answer(&PROBLEM, &generate(&PROBLEM, "solid", size(100, 100))), 97);
}
