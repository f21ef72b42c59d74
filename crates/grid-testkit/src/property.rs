//! The loop of a property test: random legal inputs, and a shrunk failure.

use std::iter::successors;
use std::time::{Duration, Instant};

use grid_core::Grid;
use grid_task::{Case, Effort, Series, Task, show_input};
use itertools::iproduct;

use crate::fail;

/// After this long, a failing test reports the smallest input so far.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// Runs `check` on `count` small cases of `task`, and panics with the smallest that it rejects.
/// `check` returns an error rather than panicking, or every step of the shrinking would be printed.
pub fn for_random_cases(
    task: &Task,
    seed: u64,
    count: usize,
    check: impl Fn(&Case) -> Result<(), String>,
) {
    let mut series = Series::new(task, seed);
    // A quarter of them are as thin as the format allows.
    let drafts = (0..40 * count).filter_map(|nth| match nth % 8 {
        0 => series.any(series.legal_size(1 + nth / 8 % 2, 1 + nth / 8 % 11)),
        1 => series.any(series.legal_size(1 + nth / 8 % 11, 1 + nth / 8 % 2)),
        _ => series.small(nth % count, count),
    });
    let legal =
        drafts.filter_map(|draft| task.case(draft).unwrap_or_else(|why| panic!("{why}")).ok());
    let mut tried = 0;
    for case in legal.take(count) {
        tried += 1;
        let Err(mut report) = check(&case) else { continue };
        let effort = Effort::until(Instant::now() + SHRINKING_TIME);
        let smallest = task.shrink(case, effort, &mut |case| {
            Ok(check(case).map_err(|newer| report = newer).is_err())
        });
        let smallest = smallest.unwrap_or_else(|why| panic!("{why}"));
        fail(format!("{report}. {}", show_input(&smallest.input)));
    }
    series.require_working_generator().unwrap_or_else(|why| panic!("{why}"));
    assert_eq!(tried, count, "too few of the random inputs were legal; add a generator");
}

/// Cuts a grid from its four sides while it `fails`. Unlike [`Task::shrink`], this works beyond the
/// problem's limits.
pub fn cropped(mut grid: Grid<i32>, mut fails: impl FnMut(&Grid<i32>) -> bool) -> Grid<i32> {
    let longest = grid.size().rows().max(grid.size().cols());
    let cuts = successors(Some(longest.div_ceil(2)), |&cut| (cut > 1).then_some(cut / 2));
    for (cut, side) in iproduct!(cuts, 0..4) {
        loop {
            let (rows, cols) = (grid.size().rows(), grid.size().cols());
            let smaller = match side {
                0 if cut < rows => grid.cropped(cut.., ..),
                1 if cut < rows => grid.cropped(..rows - cut, ..),
                2 if cut < cols => grid.cropped(.., cut..),
                3 if cut < cols => grid.cropped(.., ..cols - cut),
                _ => break,
            };
            if !fails(&smaller) {
                break;
            }
            grid = smaller;
        }
    }
    grid
}
