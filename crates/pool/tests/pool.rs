//! The solver against the reference, the snapshots and the binary.

use grid_core::Grid;
use grid_testkit::size;
use grid_testkit::traces::{self, answer, generate};
use pool::{PROBLEM, Terrain};
use proptest::prelude::*;

grid_testkit::text_problem_tests!(PROBLEM, traces, turning, large_snapshots);
grid_testkit::seeded_snapshots!(
    PROBLEM,
    [("random", 7, 9), ("walls", 10, 11), ("hills", 12, 18), ("noise16", 6, 5), ("noise16", 8, 7)]
);

#[test]
fn every_tiny_grid_matches_the_reference() {
    traces::every_grid_matches_the_reference(&PROBLEM, size(3, 3), &[0, 4, 9]);
    traces::every_grid_matches_the_reference(&PROBLEM, size(3, 5), &[1, 2]);
    traces::every_grid_matches_the_reference(&PROBLEM, size(3, 3), &[i32::MIN, -1, i32::MAX]);
}

#[test]
fn grids_of_many_tiles_match_the_reference() {
    for shape in PROBLEM.shapes {
        traces::matches_the_reference(&PROBLEM, &traces::cells(shape, size(67, 90), 2));
    }
}

#[test]
fn any_heights_match_the_reference() {
    let extremes = prop_oneof![i32::MIN..i32::MIN + 3, -2..3, i32::MAX - 2..=i32::MAX];
    let heights = prop_oneof![any::<i32>(), -300..300, -70_000..70_000, extremes];
    traces::random_grids_of_values_match_the_reference(&PROBLEM, heights);
}

#[test]
fn both_kernels_match_the_reference_where_they_meet() {
    let noise = generate(&PROBLEM, "noise16", size(30, 41));
    for range in [2, 63, 64, 65, 66, 256, 257] {
        for base in [i32::MIN, -range / 2, i32::MAX - (range - 1)] {
            traces::matches_the_reference(&PROBLEM, &noise.map(|height| base + height % range));
        }
    }
}

#[test]
fn the_basin_gives_the_largest_answer() {
    assert_eq!(answer(&PROBLEM, &generate(&PROBLEM, "basin", size(50, 50))), 18_432);
}

#[test]
fn the_volume_outgrows_32_bits() {
    let basin = generate(&PROBLEM, "basin", size(4, 5));
    let terrain = Terrain::from(basin.map(|height| if height == 9 { i32::MAX } else { i32::MIN }));
    assert_eq!(pool::solve(&terrain), 6 * u64::from(u32::MAX));
    assert_eq!(pool::trace(&terrain), Grid::inside_border(size(4, 5), |_| u32::MAX));
}
