//! The judge, on contestants that are plain functions. This file has the helpers that the tests share.

mod growth;
mod hard_cases;
mod mistakes;
mod plans;
mod rare_bugs;
mod shrinking;
mod verdicts;

use grid_core::{Frames, Grid, TextProblem, TextSolver, solve_text};
use grid_task::{Case, Oracle, ProblemFile, Task};
use judge::{Finding, Plan, Run};

static PROBLEMS: [&TextProblem; 3] = [&sandcastle::PROBLEM, &cheese::PROBLEM, &pool::PROBLEM];

/// The plan without its million-cell grids, which slow solvers would take hours over.
fn small_cases(problem: &TextProblem, seed: u64) -> Vec<Case> {
    let plan = Plan { seed, ..Plan::default() };
    plan.suite(&small_task(problem)).unwrap().cases
}

fn task(problem: &TextProblem) -> Task {
    Task::of_crate(problem).unwrap()
}

fn small_task(problem: &TextProblem) -> Task {
    let mut problem = *problem;
    problem.file = problem.file.replace("..1000", "..50").replace("..100", "..50").leak();
    task(&problem)
}

fn cells(problem: &TextProblem, input: &[u8]) -> Grid<i32> {
    problem.tracing.unwrap().read(input).unwrap().value.cells()
}

fn answer_by(solver: TextSolver, problem: &TextProblem, cells: &Grid<i32>) -> u64 {
    let text = String::from_utf8(problem.tracing.unwrap().text(cells)).unwrap();
    solve_text(&text, solver, &mut Frames::default()).unwrap().parse().unwrap()
}

fn failure(
    problem: &TextProblem,
    cases: &[Case],
    mut solve: impl FnMut(&Grid<i32>) -> u64,
) -> Option<Finding> {
    let task = task(problem);
    let mut contestant = |input: &[u8]| {
        let cells = cells(problem, input);
        assert!(task.format().validate(input).is_ok(), "the program was given an illegal grid");
        Ok(Run::printing(solve(&cells).to_string()))
    };
    judge::examine(&task, &mut judge::Schedule::of(cases, None), &mut contestant, &mut |_| {})
        .unwrap()
        .finding
}

fn truth(problem: &TextProblem, cells: &Grid<i32>) -> u64 {
    answer_by(problem.solver, problem, cells)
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
