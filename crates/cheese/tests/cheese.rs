//! The solver against the reference, the snapshots and the binary.

use cheese::PROBLEM;
use grid_testkit::{answer, checks, generate, size};

grid_testkit::standard_tests!(PROBLEM);
grid_testkit::large_snapshots!(PROBLEM);
grid_testkit::seeded_snapshots!(
    PROBLEM,
    [("random", 7, 11), ("dense", 7, 7), ("dense", 12, 13), ("pockets", 18, 18)]
);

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

/// The bytes for a seed are a promise: people have saved and shared them.
#[test]
fn shapes_give_the_bytes_that_they_always_have() {
    assert_eq!(checks::fingerprint_of_shapes(&PROBLEM), 0xff5f_77dc_b12f_b8a4);
}
