//! The tests and the bench loop that every problem crate would otherwise repeat.
//! It is a development dependency only, and knows a problem by its descriptor.

mod bench;
pub mod checks;
mod program;
mod property;
pub mod text;

pub use bench::{run_benches, run_text_benches};
use grid_core::{Grid, Instance, Problem, Size, Story, side_by_side};
use grid_task::{patiently, show_input};
use itertools::Itertools;
pub use program::check_program;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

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

        $crate::snapshot_tests!(|input| $crate::storyboard(&$problem, input));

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

        $crate::snapshot_tests!(|input| $crate::text::storyboard(&$problem, input));
    };
}

/// Declares the test that `cargo xtask snapshots` runs: a snapshot of what `$draw` makes of each sample.
#[doc(hidden)]
#[macro_export]
macro_rules! snapshot_tests {
    ($draw:expr) => {
        #[test]
        fn samples_step_by_step() {
            let draw: fn(&[u8]) -> String = $draw;
            insta::glob!("../samples", "*.in", |path| {
                let input = std::fs::read(path).unwrap();
                // Named outright: left to insta, the name would depend on the other samples.
                let sample = path.file_stem().unwrap().to_string_lossy();
                insta::with_settings!({
                    snapshot_suffix => sample,
                    omit_expression => true,
                    prepend_module_to_snapshot => false,
                }, {
                    insta::assert_snapshot!("steps", draw(&input));
                });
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
    const WIDTH: usize = 72;
    const MOST_FRAMES: u64 = 60;
    let plain = |_, text: &str| text.to_owned();
    let story = solved(problem, input, Story::new);
    let frames = story.sampled_steps(MOST_FRAMES).map(|step| story.frame(step)).collect_vec();
    format!(
        "answer: {}\n{}\n\n{}\n\n{}",
        story.answer(),
        story.legend(plain),
        side_by_side(&frames, WIDTH, plain),
        side_by_side(&[story.trace_panel()], WIDTH, plain),
    )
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
