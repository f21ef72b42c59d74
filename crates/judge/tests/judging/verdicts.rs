//! The verdicts of right, wrong and unsteady programs.

use std::time::Duration;

use grid_core::Grid;
use judge::{Budget, Contestant, Program};

use crate::{PROBLEMS, failure, small_cases, truth};

#[test]
fn right_programs_are_never_accused() {
    for problem in PROBLEMS {
        let verdict = failure(problem, &small_cases(problem, 3), |cells| {
            crate::answer_by(problem.reference.unwrap(), problem, cells)
        });
        assert!(verdict.is_none(), "{verdict:?}");
    }
}

#[test]
fn an_answer_that_varies_is_noticed() {
    let mut runs = 0;
    let flaky = |cells: &Grid<i32>| {
        runs += 1;
        truth(&pool::PROBLEM, cells) + u64::from(runs % 7 == 0)
    };
    let failure = failure(&pool::PROBLEM, &small_cases(&pool::PROBLEM, 1), flaky).unwrap();
    assert!(failure.varies && failure.mistake.is_none());
}

#[test]
fn forgetting_serve_as_warden_is_an_error() {
    let budget = Budget::new(Duration::from_secs(1), 64);
    let mut program = Program::command(vec!["true".into()], budget, &std::env::temp_dir()).unwrap();
    assert!(program.run(b"").unwrap_err().to_string().contains("serve_as_warden"));
}
