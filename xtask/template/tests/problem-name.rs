//! The solver against the reference, the snapshots and the binary.

use grid_testkit::{checks, size};
use problem_name::PROBLEM;

grid_testkit::standard_tests!(PROBLEM);

#[test]
fn every_tiny_grid_matches_the_reference() {
    checks::every_grid_matches_the_reference(&PROBLEM, size(3, 4), &[0, 1]);
}
