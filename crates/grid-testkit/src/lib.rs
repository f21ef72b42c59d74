//! The tests and the bench loop that every problem crate would otherwise repeat.
//! It is a development dependency only, and knows a problem by its descriptor.

#![expect(clippy::missing_panics_doc, reason = "a check fails by panicking")]

#[cfg(feature = "bench")]
mod bench;
mod digest;
mod program;
mod property;
pub mod snapshots;
pub mod text;
pub mod traces;

#[cfg(feature = "bench")]
pub use bench::{run_text_benches, run_text_benches_against};
use grid_core::{Size, TextProblem};
use grid_task::Task;
pub use program::check_program;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Declares the tests of a problem's crate. Call it from a file in `tests/`. After the problem, name
/// any of these:
///
/// - `large_snapshots`: the answer and a digest of the steps for each shape, at 60 x 60 and at the
///   online judge's largest size.
/// - `traces`: for a traced problem, compares the solvers' whole traces, and tries the binary.
/// - `turning`: for a traced problem, that mirroring or transposing a grid does the same to its trace.
#[macro_export]
macro_rules! text_problem_tests {
    (@large_snapshots $problem:path) => {
        #[test]
        fn every_shape_step_by_step() {
            $crate::snapshots::of_every_shape(&$problem, $crate::assert_steps!());
        }
    };
    (@turning $problem:path) => {
        #[test]
        fn turning_a_grid_turns_its_trace() {
            $crate::traces::turning_a_grid_turns_its_trace(&$problem);
        }
    };
    (@traces $problem:path) => {
        #[test]
        fn samples_and_shapes_give_the_references_trace() {
            $crate::traces::samples_and_shapes_match_the_reference(&$problem);
        }

        #[test]
        fn random_grids_give_the_references_trace() {
            $crate::traces::random_grids_match_the_reference(&$problem);
        }

        #[test]
        fn the_binary_prints_the_answer_or_exits_2() -> std::io::Result<()> {
            $crate::check_program(&$problem, env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
        }
    };
    ($problem:path $(, $extra:ident)* $(,)?) => {
        #[test]
        fn samples_give_their_answers() {
            $crate::text::samples_give_their_answers(&$problem);
        }

        #[test]
        fn random_inputs_are_solved() {
            $crate::text::random_inputs_are_solved(&$problem);
        }

        #[test]
        fn samples_step_by_step() {
            $crate::snapshots::of_samples(&$problem, $crate::assert_steps!());
        }

        $($crate::text_problem_tests!(@$extra $problem);)*
    };
}

/// Declares snapshots of small inputs from the problem's shapes, beside those of its samples. Each
/// is a shape's name, rows and columns. Together they must show every known mistake.
#[macro_export]
macro_rules! seeded_snapshots {
    ($problem:path, $seeded:expr) => {
        #[test]
        fn seeded_grids_step_by_step() {
            $crate::snapshots::of_seeded(&$problem, &$seeded, $crate::assert_steps!());
        }
    };
}

/// The assertion of the macros above. It is a macro too, because insta stores snapshots beside the
/// file in which its assertion is expanded.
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

fn task_of(problem: &TextProblem) -> Task {
    Task::of_crate(problem).unwrap_or_else(|fault| panic!("{fault}"))
}

/// Fails the test for a fault of the crate under test. Unlike `panic!`, it prints no backtrace, which
/// would show only our own code.
fn fail(message: String) -> ! {
    eprintln!("{message}");
    std::panic::resume_unwind(Box::new(message))
}

/// A property-test runner that tries the same `cases` on every run.
pub fn seeded_runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The size `rows` × `cols`.
pub fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).expect("a valid size")
}
