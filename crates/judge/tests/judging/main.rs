//! The judge, on contestants that are plain functions. This file has the helpers that the tests share.

mod growth;
mod hard_cases;
mod mistakes;
mod plans;
mod rare_bugs;
mod shrinking;
mod verdicts;

use grid_core::{Grid, Problem};
use grid_task::{Case, Oracle, ProblemFile, Task};
use judge::{Finding, Plan, Run};

static PROBLEMS: [&Problem; 3] = [&sandcastle::PROBLEM, &cheese::PROBLEM, &pool::PROBLEM];

/// The plan without its million-cell grids, which slow solvers would take hours over.
fn small_cases(problem: &Problem, seed: u64) -> Vec<Case> {
    let mut plan = Plan::default();
    plan.seed = seed;
    let mut problem = problem.clone();
    problem.limits.sides = *problem.limits.sides.start()..=50;
    plan.suite(&Task::from(&problem)).unwrap().cases
}

fn cells(problem: &Problem, input: &[u8]) -> Grid<i32> {
    problem.parse(input).unwrap().value.cells()
}

fn failure(
    problem: &Problem,
    cases: &[Case],
    mut solve: impl FnMut(&Grid<i32>) -> u64,
) -> Option<Finding> {
    let mut contestant = |input: &[u8]| {
        let cells = cells(problem, input);
        assert!(problem.limits.allows(&cells), "the program was given an illegal grid");
        Ok(Run::printing(solve(&cells).to_string()))
    };
    judge::examine(&problem.into(), cases, None, &mut contestant, &mut |_| {}).unwrap().finding
}

fn truth(problem: &Problem, cells: &Grid<i32>) -> u64 {
    problem.parse(&problem.text(cells)[..]).unwrap().value.solve()
}

/// Only a warden can make such a run, so this is one as a warden would send it.
fn stopped(verdict: &str) -> Run {
    let mut run = serde_json::to_value(Run::default()).unwrap();
    run["exceeded"] = verdict.into();
    serde_json::from_value(run).unwrap()
}

fn numbers_task(solution: Oracle) -> Task {
    let file = ProblemFile::parse("until = '0'\ninput = [{ line = ['n 1..100000'] }]").unwrap();
    Task::new("numbers", file, Vec::new()).with_solution(solution)
}
