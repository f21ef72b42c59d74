//! The solver against the reference, the snapshots and the binary.

use cheese::PROBLEM;
use grid_testkit::{answer, checks, generate, size};

grid_testkit::standard_tests!(PROBLEM);

#[test]
fn every_tiny_grid_matches_the_reference() {
    checks::every_grid_matches_the_reference(&PROBLEM, size(4, 4), &[0, 1]);
}

#[test]
fn grids_of_many_tiles_match_the_reference() {
    for shape in PROBLEM.shapes {
        checks::matches_the_reference(&PROBLEM, &shape.generate(size(100, 131), 2));
    }
}

#[test]
fn the_solid_block_gives_the_largest_answer() {
    assert_eq!(answer(&PROBLEM, &generate(&PROBLEM, "solid", size(100, 100))), 97);
}
