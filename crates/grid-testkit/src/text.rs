//! The tests of every problem's crate. They see legal inputs only.

use std::cell::Cell;
use std::io;

use grid_core::{Drawing, Frames, Method, Solver, TextProblem};
use grid_task::{Breakdown, Dropped, Ruling, Task, run_solver, same_answer, show_input};
use itertools::{Itertools, iproduct};

use crate::property::for_random_cases;
use crate::snapshots::{FRAMES_OF_A_SAMPLE, draw};
use crate::{fail, size, task_of};

/// How many random inputs a test solves: enough for most bugs, yet quick in a debug build.
const CASES: usize = 400;
/// A reference is slow by design, so it is spared a sample of more bytes than this.
pub(crate) const LONGEST_FOR_A_REFERENCE: usize = 20_000;

/// Every sample has an answer file, and each solver gives that answer.
pub fn samples_give_their_answers(problem: &TextProblem) {
    let task = task_of(problem);
    assert!(!problem.samples.is_empty(), "{} has no samples", task.name);
    for sample in &task.written_samples() {
        let name = &sample.name;
        let expected = sample.answer.as_ref();
        let expected =
            expected.unwrap_or_else(|| panic!("samples/{name}.in has no .out beside it"));
        let case = task.read_case("", &sample.input[..]);
        let mut case = case.unwrap_or_else(|why| panic!("{name}: {why}")).value;
        case.answer.clone_from(expected);
        for solver in problem.solvers() {
            if solver.method == Method::Reference && case.input.len() > LONGEST_FOR_A_REFERENCE {
                continue;
            }
            let got =
                answer(&task, solver, &case.input).unwrap_or_else(|why| panic!("{name}: {why}"));
            let ruling = case.judge(got.as_bytes()).unwrap_or_else(|why| panic!("{name}: {why}"));
            if ruling != Ruling::Right {
                fail(format!(
                    "{name}: src/{}.rs gives\n{got}\nexpected\n{expected}",
                    solver.method
                ));
            }
        }
    }
}

/// The problem's own shapes are legal, and its solvers answer random inputs alike.
pub fn random_inputs_are_solved(problem: &TextProblem) {
    shapes_are_legal(problem);
    some_random_inputs_are_solved(problem, CASES);
}

/// [`random_inputs_are_solved`] with `count` inputs, for a test that goes through many problems.
pub fn some_random_inputs_are_solved(problem: &TextProblem, count: usize) {
    let task = inputs_of(problem);
    for_random_cases(&task, 1, count, |case| {
        let input = String::from_utf8_lossy(&case.input);
        let ask =
            |solver: Solver| answer(&task, solver, &case.input).map(|got| (solver.method, got));
        let answers: Vec<_> = problem.solvers().into_iter().map(ask).try_collect()?;
        match disagreement(answers, |one, other| answers_agree(problem, &input, one, other)) {
            Some([(one, odd), (others, usual)]) => {
                Err(format!("{odd:?} from {one}, but {usual:?} from {others}"))
            }
            None => Ok(()),
        }
    });
}

pub(crate) fn answers_agree(problem: &TextProblem, input: &str, one: &str, other: &str) -> bool {
    match problem.checker {
        Some(check) => check(input, one, other).is_ok(),
        None => same_answer(one, other),
    }
}

/// Two results that differ, and who gives each. If one solver stands alone against the others, it is
/// the likeliest to be wrong. So it comes first, and only its file is named.
pub(crate) fn disagreement<T>(
    results: impl IntoIterator<Item = (Method, T)>,
    agree: impl Fn(&T, &T) -> bool,
) -> Option<[(String, T); 2]> {
    const OTHERS: &str = "the other solvers";
    let mut camps: Vec<(String, T)> = Vec::new();
    for (method, result) in results {
        match camps.iter().position(|(_, earlier)| agree(earlier, &result)) {
            Some(at) => OTHERS.clone_into(&mut camps[at].0),
            None => camps.push((format!("src/{method}.rs"), result)),
        }
    }
    camps.sort_by_key(|(who, _)| who == OTHERS);
    camps.into_iter().next_array()
}

/// A shape that breaks the rules would otherwise be dropped in silence.
fn shapes_are_legal(problem: &TextProblem) {
    let task = task_of(problem);
    let (least, most) = (task.format().smallest(), task.format().largest());
    let sides = |least: usize, most: usize| {
        [least, least + 1, least + 2, least + 3, 49, 100].map(|side| side.min(most))
    };
    for (shape, own) in task.own_shapes().into_iter().zip(problem.shapes) {
        let name = shape.name;
        if let Drawing::Text(_) = own.drawing {
            // It may need more room than the smallest sizes have.
            let made = task.generate(shape, most, 1, io::sink());
            made.unwrap_or_else(|why| panic!("the shape `{name}` at {most}: {why}"));
            continue;
        }
        let pairs = iproduct!(sides(least.rows(), most.rows()), sides(least.cols(), most.cols()));
        for (seed, (rows, cols)) in (0..).zip(pairs) {
            let mut input = Vec::new();
            task.generate(shape, size(rows, cols), seed, &mut input).expect("room in memory");
            assert!(input.starts_with(format!("{rows} {cols}\n").as_bytes()), "{name}");
            if let (false, Err(breach)) = (shape.wide, task.format().validate(&input)) {
                panic!("the shape `{name}` at {rows} x {cols} is illegal: {breach}");
            }
        }
    }
}

/// Mirroring or transposing the grids keeps the answer. It is not true of every problem, so a
/// crate opts in by calling it from a test. Coordinates in the input are not turned.
pub fn turning_keeps_the_answer(problem: &TextProblem) {
    let task = inputs_of(problem);
    let solver = problem.solvers()[0];
    let has_compared = Cell::new(false);
    for_random_cases(&task, 2, CASES, |case| {
        let got = answer(&task, solver, &case.input)?;
        let turned = task.format().turned(&case.input);
        for turned in turned.iter().filter(|&turned| *turned != case.input) {
            let other = answer(&task, solver, turned)?;
            if !same_answer(&got, &other) {
                return Err(format!(
                    "src/solver.rs gives {got:?}, but {other:?} for the turned grid"
                ));
            }
            has_compared.set(true);
        }
        Ok(())
    });
    assert!(has_compared.get(), "no turned input was legal and new, so nothing was compared");
}

/// The answer and the solver's steps, or the input if it shows none: for a snapshot.
pub fn storyboard(problem: &TextProblem, input: &[u8]) -> String {
    draw(&task_of(problem), problem.solvers()[0], input, FRAMES_OF_A_SAMPLE)
}

/// A task that drops only what breaks a promise, so that a failing input can be shrunk.
pub(crate) fn inputs_of(problem: &TextProblem) -> Task {
    let task = task_of(problem).with_solution(Box::new(|_| Ok(Ok("".into()))));
    let format = task.format().clone();
    let name = if problem.validator.is_some() { "the validator" } else { "src/solver.rs" };
    let validator = problem.validator.unwrap_or(problem.solver);
    task.with_validator(Box::new(move |input| {
        match run_solver(validator, input, Frames::default(), format.limit_for(input)) {
            Ok(Err(error)) if error.is_broken_promise => Ok(Err(Dropped::Illegal(error.message))),
            Err(breakdown @ Breakdown::Endless(_)) => give_up(name, breakdown, input),
            _ => Ok(Ok("".into())),
        }
    }))
}

fn answer(task: &Task, solver: Solver, input: &[u8]) -> Result<String, String> {
    let file = format!("src/{}.rs", solver.method);
    match run_solver(solver.solve, input, Frames::default(), task.format().limit_for(input)) {
        Ok(Ok((answer, _))) => Ok(answer),
        Ok(Err(error)) => Err(format!("{file} refused a legal input at {error}")),
        Err(breakdown @ Breakdown::Endless(_)) => give_up(&file, breakdown, input),
        Err(breakdown) => Err(format!("{file} {breakdown}")),
    }
}

/// An endless run is not shrunk, because each try would leave another thread spinning.
fn give_up(name: &str, breakdown: Breakdown, input: &[u8]) -> ! {
    panic!(
        "{name} {breakdown}. If the statement rules this input out, say so in problem.toml \
        or with `input.promise`. {}",
        show_input(input)
    )
}
