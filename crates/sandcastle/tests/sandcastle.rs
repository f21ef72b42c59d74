//! The solver against the reference, the snapshots and the binary.

use grid_testkit::size;
use grid_testkit::traces::{self, answer, generate};
use itertools::iproduct;
use sandcastle::PROBLEM;

grid_testkit::text_problem_tests!(PROBLEM, traces, turning, large_snapshots);
grid_testkit::seeded_snapshots!(
    PROBLEM,
    [("random", 7, 9), ("weak", 6, 6), ("packed", 9, 8), ("castle", 17, 17), ("pulses", 14, 10)]
);

#[test]
fn every_tiny_grid_matches_the_reference() {
    traces::every_grid_matches_the_reference(&PROBLEM, size(2, 3), &[0, 1, 2, 3, 5, 6]);
    traces::every_grid_matches_the_reference(&PROBLEM, size(3, 3), &[0, 2, 8]);
}

#[test]
fn grids_of_several_sweep_bands_match_the_reference() {
    // The padded 127 x 63 grid ends just short of a band, and 128 x 63 fills it.
    let sizes = [(127, 63), (128, 63), (129, 63), (150, 170), (3, 6000), (16, 4200)];
    for (shape, (rows, cols)) in iproduct!(["random", "weak"], sizes) {
        traces::matches_the_reference(&PROBLEM, &generate(&PROBLEM, shape, size(rows, cols)));
    }
}

#[test]
fn the_snake_gives_the_largest_answer() {
    assert_eq!(answer(&PROBLEM, &generate(&PROBLEM, "snake", size(1000, 1000))), 996_004);
}
