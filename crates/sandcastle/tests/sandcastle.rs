//! The solver against the reference, the snapshots and the binary.

use grid_core::{Notation, Story};
use grid_testkit::{answer, checks, generate, size};
use itertools::iproduct;
use sandcastle::PROBLEM;

grid_testkit::standard_tests!(PROBLEM);
grid_testkit::large_snapshots!(PROBLEM);
grid_testkit::seeded_snapshots!(
    PROBLEM,
    [("random", 7, 9), ("weak", 6, 6), ("packed", 9, 8), ("castle", 17, 17), ("pulses", 14, 10)]
);

#[test]
fn every_tiny_grid_matches_the_reference() {
    checks::every_grid_matches_the_reference(&PROBLEM, size(2, 3), &[0, 1, 2, 3, 5, 6]);
    checks::every_grid_matches_the_reference(&PROBLEM, size(3, 3), &[0, 2, 8]);
}

#[test]
fn grids_of_several_sweep_bands_match_the_reference() {
    // The padded 127 x 63 grid ends just short of a band, and 128 x 63 fills it.
    let sizes = [(127, 63), (128, 63), (129, 63), (150, 170), (3, 6000), (16, 4200)];
    for (shape, (rows, cols)) in iproduct!(["random", "weak"], sizes) {
        checks::matches_the_reference(&PROBLEM, &generate(&PROBLEM, shape, size(rows, cols)));
    }
}

#[test]
fn the_snake_gives_the_largest_answer() {
    assert_eq!(answer(&PROBLEM, &generate(&PROBLEM, "snake", size(1000, 1000))), 996_004);
}

/// The bytes for a seed are a promise: people have saved and shared them.
#[test]
fn shapes_give_the_bytes_that_they_always_have() {
    assert_eq!(checks::fingerprint_of_shapes(&PROBLEM), 0xc778_ed4f_e97f_0c14);
}

#[test]
fn the_legend_follows_the_notation() {
    let mut lettered = PROBLEM.clone();
    lettered.notation = Notation::new(b'.', b'A'..=b'E');
    lettered.limits.values = 0..=5;
    let castle = sandcastle::parse(&b"3 3 ... .2. ..."[..]).unwrap().value;
    assert!(
        Story::new(&lettered, &castle).legend(|_, text| text.to_owned()).starts_with("A-E sand")
    );
}
