//! The tests of a problem that a `problem.toml` describes. They see legal inputs only.

use std::cell::Cell;

use grid_core::{Frames, Method, TextProblem};
use grid_task::{Breakdown, Dropped, Task, run_solver, same_answer, show_input};

use crate::property::for_random_cases;
use crate::snapshots::{FRAMES_OF_A_SAMPLE, draw, task_of};

/// How many random inputs a test solves: enough for most bugs, yet quick in a debug build.
const CASES: usize = 400;

/// The solver answers random inputs, and as the reference does if there is one.
pub fn random_inputs_are_solved(problem: &TextProblem) {
    some_random_inputs_are_solved(problem, CASES);
}

/// [`random_inputs_are_solved`] with `count` inputs, for a test that goes through many problems.
pub fn some_random_inputs_are_solved(problem: &TextProblem, count: usize) {
    for_random_cases(&inputs_of(problem), 1, count, |case| {
        let got = answer("solver", problem, &case.input)?;
        if problem.reference.is_none() {
            return Ok(());
        }
        let expected = answer("reference", &problem.by(Method::Reference), &case.input)?;
        match problem.checker {
            Some(check) => check(&String::from_utf8_lossy(&case.input), &got, &expected),
            None => agree(&got, &expected, "the reference's"),
        }
    });
}

/// Mirroring or transposing the grids keeps the answer. It is not true of every problem, so a
/// crate opts in by calling it from a test. Coordinates in the input are not turned.
///
/// # Panics
/// If an answer changes, or if no input can be turned.
pub fn turning_keeps_the_answer(problem: &TextProblem) {
    let task = inputs_of(problem);
    let has_compared = Cell::new(false);
    for_random_cases(&task, 2, CASES, |case| {
        let got = answer("solver", problem, &case.input)?;
        let turned = task.format.turned(&case.input);
        for turned in turned.iter().filter(|&turned| *turned != case.input) {
            agree(&got, &answer("solver", problem, turned)?, "that of the turned grid")?;
            has_compared.set(true);
        }
        Ok(())
    });
    assert!(has_compared.get(), "no turned input was legal and new, so nothing was compared");
}

/// The answer and the solver's frames, or the input if it shows none: for a snapshot.
pub fn storyboard(problem: &TextProblem, input: &[u8]) -> String {
    draw(&task_of(problem), Method::Solver, input, FRAMES_OF_A_SAMPLE)
}

/// A task that drops only what breaks a promise, so that a failing input can be shrunk.
fn inputs_of(problem: &TextProblem) -> Task {
    let problem = problem.by_validator();
    let task = task_of(&problem).with_solution(Box::new(|_| Ok(Ok(String::new()))));
    task.with_validator(Box::new(move |input| {
        match run_solver(&problem, input, Frames::default()) {
            Ok(Err(error)) if error.is_broken_promise => Ok(Err(Dropped::Illegal(error.message))),
            Err(breakdown @ Breakdown::Endless(_)) => give_up("solver", breakdown, input),
            _ => Ok(Ok(String::new())),
        }
    }))
}

fn answer(role: &str, problem: &TextProblem, input: &[u8]) -> Result<String, String> {
    match run_solver(problem, input, Frames::default()) {
        Ok(Ok((answer, _))) => Ok(answer),
        Ok(Err(error)) => Err(format!("the {role} refused a legal input at {error}")),
        Err(breakdown @ Breakdown::Endless(_)) => give_up(role, breakdown, input),
        Err(breakdown) => Err(format!("the {role} {breakdown}")),
    }
}

/// An endless run is not shrunk, because each try would leave another thread spinning.
fn give_up(role: &str, breakdown: Breakdown, input: &[u8]) -> ! {
    panic!(
        "the {role} {breakdown}. If the statement rules this input out, say so in problem.toml \
        or with `input.promise`. {}",
        show_input(input)
    )
}

fn agree(got: &str, expected: &str, whose: &str) -> Result<(), String> {
    if same_answer(got, expected) {
        return Ok(());
    }
    Err(format!("the answer is {got:?}, but {whose} is {expected:?}"))
}
