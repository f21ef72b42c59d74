//! The shared tests must fail when they should, and show a small input.

use std::panic::catch_unwind;

use grid_core::{Frames, Sample, ScanError, Scanner, TextProblem, TextSolver};
use grid_task::{InputShape, Task};
use grid_testkit::{snapshots, text};
use itertools::Itertools;

const FILE: &str = "time = 1
memory = 64
input = [{ line = ['rows 1..30', 'cols 1..30'] }, { grid = ['rows', 'cols'], cells = '0..9' }]";

fn cells(input: &mut Scanner<'_>) -> Result<Vec<u32>, ScanError> {
    let (rows, cols) = (input.number()?, input.number()?);
    Ok(input.number_grid(rows, cols)?.cells().to_vec())
}

fn sum(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    Ok(cells(input)?.iter().sum::<u32>().to_string())
}

fn problem(solver: TextSolver) -> TextProblem {
    TextProblem::new("sum", FILE, &[], solver).with_reference(sum)
}

fn failure(test: impl FnOnce() + std::panic::UnwindSafe) -> String {
    *catch_unwind(test).unwrap_err().downcast().unwrap()
}

#[test]
fn a_disagreement_and_a_panic_are_shrunk() {
    let no_sevens = problem(|input, _| {
        Ok(cells(input)?.iter().filter(|&&cell| cell != 7).sum::<u32>().to_string())
    });
    assert_eq!(
        failure(|| text::random_inputs_are_solved(&no_sevens)),
        "\"0\" from src/solver.rs, but \"7\" from src/reference.rs. Input:\n1 1\n7\n"
    );
    let indexes = problem(|input, _| {
        Ok(cells(input)?.iter().map(|&cell| [0, 1, 2][cell as usize]).sum::<u32>().to_string())
    });
    assert_eq!(
        failure(|| text::random_inputs_are_solved(&indexes)),
        "src/solver.rs panicked. Input:\n1 1\n3\n"
    );
}

#[test]
fn a_solver_that_never_ends_fails_with_its_input() {
    let endless = problem(|_, _| {
        loop {
            std::thread::park();
        }
    });
    let message = failure(|| text::random_inputs_are_solved(&endless));
    assert!(message.contains("did not end") && message.contains("Input:\n1 1\n"), "{message}");
}

#[test]
fn inputs_that_break_a_promise_are_passed_over() {
    let mut promised = problem(|input, _| {
        let cells = cells(input)?;
        input.promise(cells[0] > 0, "the first cell is not 0")?;
        Ok(cells.iter().sum::<u32>().to_string())
    });
    promised.reference = Some(|input, _| {
        let cells = cells(input)?;
        assert_ne!(cells[0], 0);
        Ok(cells.iter().sum::<u32>().to_string())
    });
    text::random_inputs_are_solved(&promised);
}

#[test]
fn symmetry_is_a_test_of_its_own() {
    text::turning_keeps_the_answer(&problem(sum));
    let first = problem(|input, _| Ok(cells(input)?[0].to_string()));
    assert!(failure(|| text::turning_keeps_the_answer(&first)).contains("the turned grid"));
}

#[test]
fn a_long_run_keeps_its_last_frame() {
    let counting = problem(|input, frames| {
        (0..1000).for_each(|turn| frames.show(format_args!("turn {turn}"), || turn));
        sum(input, frames)
    });
    let storyboard = text::storyboard(&counting, b"1 1\n7\n");
    for piece in ["turn 0", "turn 507", "turn 999", "(60 of 1000 frames)"] {
        assert!(storyboard.contains(piece), "{storyboard}");
    }
}

#[test]
fn a_wrong_answer_file_fails() {
    static SAMPLES: [Sample; 1] =
        [Sample { name: "a", input: b"1 2\n3 4\n", answer: Some(b"8\n") }];
    static PROBLEM: TextProblem = TextProblem::new("sum", FILE, &SAMPLES, sum);
    let message = failure(|| text::samples_give_their_answers(&PROBLEM));
    assert_eq!(message, "a: src/solver.rs gives\n7\nexpected\n8");
}

#[test]
fn symmetry_fails_if_nothing_can_be_turned() {
    let file = FILE
        .replace("cells = '0..9'", "cells = '0', at = { '1 1' = '1' }")
        .replace("rows 1..30", "rows 1")
        .replace("cols 1..30", "cols 2..30");
    let pinned = TextProblem::new("sum", file.leak(), &[], sum);
    let panic = catch_unwind(|| text::turning_keeps_the_answer(&pinned)).unwrap_err();
    assert!(panic.downcast::<&str>().unwrap().contains("nothing was compared"));
}

/// Two numbers, of which the second is the square of the first. Either is a right answer.
static SQUARES: TextProblem = TextProblem::new(
    "squares",
    "time = 1\nmemory = 64\ninput = [{ line = ['a 1000..9999', 'b 1..99999999'] }]",
    &[],
    |input, _| {
        let root: u64 = input.number()?;
        let square: u64 = input.number()?;
        input.promise(root * root == square, "b is the square of a")?;
        Ok(root.to_string())
    },
)
.with_reference(|input, _| input.word().and(input.word()).map(str::to_owned))
.with_generator(|_, rng| {
    let root = rng.index(1000..=9999);
    format!("{root} {}", root * root)
});

#[test]
fn a_generator_and_a_checker_serve_the_tests_of_a_crate() {
    let checked = SQUARES.with_checker(|input, output, _| {
        let is_listed = input.split_whitespace().any(|number| number == output);
        if is_listed { Ok(()) } else { Err("it is neither number".to_owned()) }
    });
    grid_testkit::text::random_inputs_are_solved(&checked);
    let unchecked =
        std::panic::catch_unwind(|| grid_testkit::text::random_inputs_are_solved(&SQUARES));
    assert!(
        unchecked.unwrap_err().downcast_ref::<String>().unwrap().contains("from src/reference.rs")
    );
}

#[test]
fn a_reference_whose_answer_is_only_the_start_of_the_solvers_disagrees() {
    static SAMPLES: [Sample; 1] = [Sample { name: "a", input: b"1 2\n3 9\n", answer: None }];
    let twelve = TextProblem::new("sum", FILE, &SAMPLES, sum);
    snapshots::of_samples(&twelve.with_reference(sum), |_, _| {});
    let one = twelve.with_reference(|input, _| cells(input).map(|_| "1".to_owned()));
    let message = failure(|| snapshots::of_samples(&one, |_, _| {}));
    assert!(message.ends_with("a (src/reference.rs)"), "{message}");
}

#[test]
fn a_grid_too_large_to_read_gets_a_digest_of_its_frames() {
    let showing = problem(|input, frames| {
        let cells = cells(input)?;
        frames.show("cells", || cells.iter().join("\n"));
        Ok(cells.len().to_string())
    });
    let storyboard =
        |row: &str| text::storyboard(&showing, format!("30 1\n{}", row.repeat(30)).as_bytes());
    assert!(storyboard("1\n").starts_with("answer: 30\n\nToo large to show: 1 frames, digest "));
    assert_eq!(storyboard("1\n").lines().count(), 3);
    assert_ne!(storyboard("1\n"), storyboard("2\n"));
}

#[test]
fn a_validator_knows_the_promises_for_a_solver_that_does_not() {
    let trusting = problem(|input, _| {
        let cells = cells(input)?;
        assert_ne!(cells[0], 0);
        Ok(cells.iter().sum::<u32>().to_string())
    });
    let validated = trusting.with_validator(|input, _| {
        let first = cells(input)?[0];
        input.promise(first > 0, "the first cell is not 0").map(|()| String::new())
    });
    text::random_inputs_are_solved(&validated);
    let task = Task::of_crate(&validated).unwrap();
    assert!(task.fullest_case(InputShape::UNIFORM, task.format().largest(), 1).unwrap().is_err());
}

#[test]
fn of_three_solvers_the_one_that_stands_alone_is_named_first() {
    let wrong: TextSolver =
        |input, _| Ok(cells(input)?.iter().map(|&cell| cell.min(6)).sum::<u32>().to_string());
    let right = problem(sum).with_textbook(sum);
    let planted = [
        ("solver", problem(wrong).with_textbook(sum)),
        ("textbook", right.with_textbook(wrong)),
        ("reference", right.with_reference(wrong)),
    ];
    for (file, problem) in planted {
        let message = failure(|| text::random_inputs_are_solved(&problem));
        assert!(
            message.starts_with(&format!("\"6\" from src/{file}.rs, but \"7\" from")),
            "{message}"
        );
    }
}

#[test]
fn an_illegal_shape_fails() {
    static SHAPES: [grid_core::Shape; 1] =
        [grid_core::Shape::new("tens", "", |_, _| "1 1\n10".to_owned())];
    let message = failure(|| text::random_inputs_are_solved(&problem(sum).with_shapes(&SHAPES)));
    assert!(message.starts_with("the shape `tens`") && message.contains("found '10'"), "{message}");
}

#[test]
fn a_mistake_that_no_snapshot_shows_fails() {
    static MISTAKES: [grid_core::Mistake; 1] = [grid_core::Mistake::new("none", "", sum)];
    let problem = problem(sum).with_mistakes(&MISTAKES);
    let message = failure(|| snapshots::of_seeded(&problem, &[("even", 3, 3)], |_, _| {}));
    assert!(message.starts_with("no snapshot would change with `none`"), "{message}");
}

#[test]
fn any_crate_can_have_large_snapshots() {
    let right = problem(sum).with_textbook(sum);
    snapshots::of_every_shape(&right, |_, lines| {
        assert!(lines.contains("uniform-last 30x30: answer 8100, 1 frames, digest "), "{lines}");
    });
    let small_only =
        right.with_textbook(|input, _| Ok(cells(input)?.iter().take(899).sum::<u32>().to_string()));
    let message = failure(|| snapshots::of_every_shape(&small_only, |_, _| {}));
    assert!(message.ends_with("every-shape (src/textbook.rs)"), "{message}");
}

struct Endless;

impl grid_core::Traceable for Endless {
    const VALUES: std::ops::RangeInclusive<i32> = 0..=9;
    const SOLVER: grid_core::SolveAndTrace<Self> = (
        |_| loop {
            std::thread::park();
        },
        |_| unreachable!("the answer comes first"),
    );

    fn parse(
        input: &mut dyn std::io::Read,
    ) -> Result<grid_core::Parsed<Self>, grid_core::Diagnostic> {
        Ok(grid_core::read_numbers(input)?.map(|_| Self))
    }

    fn cells(&self) -> grid_core::Grid<i32> {
        grid_core::Grid::filled(grid_testkit::size(1, 1), 0)
    }
}

#[test]
fn a_traced_solver_that_never_ends_is_stopped_like_any_other() {
    let task = &Task::of_crate(&TextProblem::traced::<Endless>("endless", FILE, &[])).unwrap();
    let input = &b"1 1\n0\n"[..];
    let errors = std::thread::scope(|scope| {
        let solving = scope.spawn(|| task.solve(input).err());
        let explaining = scope.spawn(|| task.read_steps(input).err());
        [task.read_case("", input).err(), solving.join().unwrap(), explaining.join().unwrap()]
    });
    for error in errors {
        assert!(error.unwrap().to_string().contains("src/solver.rs did not end within 5 s"));
    }
}
