//! Bugs that few inputs show are still caught, at any seed.

use grid_core::{KNIGHT_JUMPS, Scanner, bfs, or_minus_one};
use grid_task::{ProblemFile, Task};
use judge::{Plan, Run};

fn plans() -> impl Iterator<Item = Plan> {
    (1..=10).map(|seed| Plan { seed, ..Plan::default() })
}

/// Problem 1600, by a monkey that never jumps into the first row.
fn monkey(input: &[u8]) -> String {
    let mut input = Scanner::new(str::from_utf8(input).unwrap());
    let [most, cols, rows] = [(); 3].map(|()| input.number::<usize>().unwrap());
    let map = input.char_grid(rows, cols).unwrap();
    let size = map.size();
    let paths = bfs((size, most + 1), [((0, 0), 0)], |(at, used)| {
        let jumps = size.neighbours(at, &KNIGHT_JUMPS).filter(|far| far.0 > 0);
        let steps = size.neighbours4(at).map(move |near| (near, used));
        let moves = steps.chain(jumps.map(move |far| (far, used + 1)));
        moves.filter(|&(to, used)| map[to] == '0' && used <= most)
    });
    or_minus_one(paths.cost(paths.cheapest_at(size.far_corner())))
}

#[test]
fn a_jump_that_never_lands_in_the_first_row() {
    let mut problem =
        *catalogue::ALL.iter().find(|problem| problem.name == "monkey-horse").unwrap();
    // The sample shows it, and large grids only take time.
    problem.samples = &[];
    problem.hard_inputs = &[];
    problem.file = problem.file.replace("200", "25").leak();
    let task = crate::task(&problem);
    for plan in plans() {
        let cases = plan.suite(&task).unwrap().cases;
        let mut wrong = |input: &[u8]| Ok(Run::printing(monkey(input)));
        let judgement = judge::examine(
            &task,
            &mut judge::Schedule::of(&cases, Some(plan)),
            &mut wrong,
            &mut |_| {},
        );
        assert!(judgement.unwrap().finding.is_some(), "seed {}", plan.seed);
    }
}

#[test]
fn extra_cases_depend_on_the_seed_alone() {
    let task = crate::task(&pool::PROBLEM);
    let inputs_seen = |jobs: usize| {
        let plan = Plan { jobs: jobs.try_into().unwrap(), ..Plan::default() };
        let mut seen = Vec::new();
        let mut right = |input: &[u8]| {
            seen.push(input.to_vec());
            Ok(Run::printing(task.solve(input).unwrap().value))
        };
        judge::examine(&task, &mut judge::Schedule::of(&[], Some(plan)), &mut right, &mut |_| {})
            .unwrap();
        seen
    };
    let seen = inputs_seen(1);
    assert!(seen.len() == 1350 && seen == inputs_seen(3));
    assert!(seen.iter().any(|input| input.starts_with(b"1 ")));
}

/// A BFS that marks a cell only when it leaves the queue takes for ever on a long, open way.
#[test]
fn a_maze_has_a_case_that_is_open_from_corner_to_corner() {
    let file = r#"input = [
        { line = ["rows 1..50", "cols 1..50"] },
        { grid = ["rows", "cols"], cells = ". X * D S", packed = true, count = { D = "1", S = "1" } },
    ]"#;
    let task = Task::new("hedgehog", ProblemFile::parse(file).unwrap(), Vec::new())
        .with_solution(Box::new(|_| Ok(Ok("0".into()))));
    let open = format!("5050D{}S", ".".repeat(2498));
    for plan in plans() {
        let cases = plan.suite(&task).unwrap().cases;
        assert!(
            cases
                .iter()
                .any(|case| str::from_utf8(&case.input).unwrap().replace([' ', '\n'], "") == open)
        );
    }
}
