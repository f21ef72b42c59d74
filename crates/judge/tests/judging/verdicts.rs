//! The verdicts of right, wrong and unsteady programs.

use std::time::Duration;

use grid_core::{Grid, Size};
use judge::{Budget, Contestant, Plan, Program, Run, Verdict};

use crate::{PROBLEMS, cells, failure, small_cases, truth};

#[test]
fn right_programs_are_never_accused() {
    for problem in PROBLEMS {
        let verdict =
            failure(problem, &small_cases(problem, 3), |cells| (problem.reference)(cells).answer);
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
fn the_earlier_names_give_the_same_results() {
    let problem = &cheese::PROBLEM;
    let cases = Plan::default().cases(problem);
    assert_eq!((cases[0].name.as_str(), cases[0].expected), ("example-1", 4));
    let holes_as_air = &problem.mistakes[0];
    let mut contestant =
        |input: &[u8]| Ok(Run::printing((holes_as_air.solve)(&cells(problem, input)).to_string()));

    let replayed = judge::replay(&cases, &mut contestant, &mut |_| {}).unwrap();
    assert_eq!(replayed.failure.unwrap().case.cells, cases[replayed.cases - 1].cells);
    let failure =
        judge::check(problem, &cases, &mut contestant, &mut |_| {}).unwrap().failure.unwrap();
    assert_eq!(failure.mistake.unwrap().name, "holes-as-air");
    assert_eq!(failure.case.cells.size(), Size::new(5, 5).unwrap());
    assert_eq!(failure.verdict, Verdict::WrongAnswer);
}

#[test]
fn forgetting_serve_as_warden_is_an_error() {
    let budget = Budget::new(Duration::from_secs(1), 64);
    let mut program = Program::command(vec!["true".into()], budget, &std::env::temp_dir()).unwrap();
    assert!(program.run(b"").unwrap_err().to_string().contains("serve_as_warden"));
}
