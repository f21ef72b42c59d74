//! The tests and the bench loop that every problem crate would otherwise repeat.
//! It is a development dependency only, and knows a problem by its descriptor.

#[cfg(feature = "bench")]
mod bench;
pub mod checks;
mod digest;
mod program;
mod property;
#[doc(hidden)]
pub mod snapshots;
pub mod text;

#[cfg(feature = "bench")]
pub use bench::{run_benches, run_text_benches};
use grid_core::{Grid, Instance, Method, Problem, Size};
use grid_task::{patiently, show_input};
pub use program::check_program;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use snapshots::{FRAMES_OF_A_SAMPLE, draw};

/// Declares the tests that every problem has. Call it from a file in `tests/`.
#[macro_export]
macro_rules! standard_tests {
    ($problem:path) => {
        $crate::standard_tests!(@each $problem:
            samples_give_their_answers
            samples_match_the_reference
            shapes_match_the_reference_across_boundaries
            random_grids_match_the_reference
            turning_a_grid_turns_its_trace
            shapes_are_legal
        );

        $crate::sample_snapshots!($problem);

        #[test]
        fn the_binary_prints_the_answer_or_exits_2() {
            $crate::check_program(&$problem, env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));
        }
    };
    (@each $problem:path: $($check:ident)*) => {$(
        #[test]
        fn $check() {
            $crate::checks::$check(&$problem);
        }
    )*};
}

/// Declares the tests of a [`TextProblem`](grid_core::TextProblem). Call it from a file in `tests/`.
#[macro_export]
macro_rules! text_problem_tests {
    ($problem:path) => {
        #[test]
        fn samples_give_their_answers() {
            $crate::checks::samples_give_their_answers(&$problem);
        }

        #[test]
        fn random_inputs_are_solved() {
            $crate::text::random_inputs_are_solved(&$problem);
        }

        $crate::sample_snapshots!($problem);
    };
}

/// Declares snapshots of small grids from the problem's shapes, beside those of its samples. Each
/// is a shape's name, rows and columns. Together they must show every known mistake.
#[macro_export]
macro_rules! seeded_snapshots {
    ($problem:path, $seeded:expr) => {
        #[test]
        fn seeded_grids_step_by_step() {
            $crate::snapshots::of_seeded(&$problem, &$seeded, $crate::assert_steps!());
        }

        #[test]
        fn every_known_mistake_changes_a_snapshot() {
            $crate::snapshots::show_every_mistake(&$problem, &$seeded);
        }
    };
}

/// Declares one snapshot of a [`Problem`], with the answer and a digest of the steps for each of
/// its shapes, at 60 x 60 and at the online judge's largest size.
#[macro_export]
macro_rules! large_snapshots {
    ($problem:path) => {
        #[test]
        fn every_shape_step_by_step() {
            $crate::snapshots::of_every_shape(&$problem, $crate::assert_steps!());
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! sample_snapshots {
    ($problem:path) => {
        #[test]
        fn samples_step_by_step() {
            $crate::snapshots::of_samples(&$problem, $crate::assert_steps!());
        }
    };
}

/// A macro, because insta stores snapshots beside the file in which its assertion is expanded.
#[doc(hidden)]
#[macro_export]
macro_rules! assert_steps {
    () => {
        |name, drawing| {
            insta::with_settings!({
                snapshot_suffix => name,
                omit_expression => true,
                prepend_module_to_snapshot => false,
            }, {
                insta::assert_snapshot!("steps", drawing);
            });
        }
    };
}

/// What `work` makes of an input of `problem`.
///
/// # Panics
/// If it panics or does not end.
fn solved<T: Send + 'static>(
    problem: &Problem,
    input: &[u8],
    work: fn(&Problem, &dyn Instance) -> T,
) -> T {
    let owned = problem.clone();
    let text = input.to_vec();
    let work = move || work(&owned, &*owned.parse(&text[..]).expect("a valid grid").value);
    patiently(input.len(), work)
        .unwrap_or_else(|breakdown| panic!("the solver {breakdown}. {}", show_input(input)))
}

/// The answer for `input` and every step on the way to it, for a snapshot.
///
/// # Panics
/// If `input` is refused.
pub fn storyboard(problem: &Problem, input: &[u8]) -> String {
    draw(&problem.into(), Method::Solver, input, FRAMES_OF_A_SAMPLE)
}

/// A property-test runner that tries the same `cases` on every run.
pub fn seeded_runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The size `rows` × `cols`.
///
/// # Panics
/// If there is no such size.
pub fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).expect("a valid size")
}

/// The solver's answer for a grid.
///
/// # Panics
/// If the grid is not one of this problem.
pub fn answer(problem: &Problem, cells: &Grid<i32>) -> u64 {
    solved(problem, &problem.text(cells), |_, instance| instance.solve())
}

/// A shape's grid for seed 1.
///
/// # Panics
/// If the problem has no such shape.
pub fn generate(problem: &Problem, shape: &str, size: Size) -> Grid<i32> {
    problem.shape(shape).expect("a known shape").generate(size, 1)
}
