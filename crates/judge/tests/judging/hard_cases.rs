//! The hard cases, the variety of the small ones, and the time that the extra ones may take.

use std::time::Duration;

use grid_task::{Case, ProblemFile, StoredInput, Task};
use itertools::Itertools;
use judge::{Plan, Run};

/// Its answer is the number of its cells.
fn counting() -> Task {
    let file = "input = [{ line = ['n 1..30'] }, { grid = ['n', 'n'], cells = '0 1' }]";
    let mut task = Task::new("count", ProblemFile::parse(file).unwrap(), Vec::new())
        .with_solution(Box::new(|input| Ok(Ok(count(input).into()))));
    task.hard_inputs = vec![StoredInput::new(
        "trap",
        format!("29\n{}", ("1 ".repeat(28) + "0\n").repeat(29)).into(),
        None,
    )];
    task
}

fn count(input: &[u8]) -> String {
    (str::from_utf8(input).unwrap().split_whitespace().count() - 1).to_string()
}

#[test]
fn hard_cases_come_last_and_can_be_left_out() {
    let task = counting();
    let mut plan = Plan::default();
    let cases = plan.suite(&task).unwrap().cases;
    let hard = cases.iter().skip_while(|case| !case.is_hard).map(|case| &case.name).join(" ");
    assert_eq!(hard, "chequered chequered-last maze maze-loops maze-first hard-trap");
    plan.has_hard_cases = false;
    let easier = plan.suite(&task).unwrap().cases;
    assert_eq!(format!("{easier:?}"), format!("{:?}", &cases[..cases.len() - 6]));
}

#[test]
fn an_illegal_hard_input_is_refused() {
    let mut task = counting();
    task.hard_inputs[0].input = b"1\n7\n".into();
    assert!(Plan::default().suite(&task).unwrap_err().to_string().starts_with("hard/trap.in: 2:1"));
}

#[test]
fn no_answer_takes_over_the_small_cases() {
    for name in ["swan-lake", "downhill", "shortest-bridge"] {
        let mut problem = *catalogue::ALL.iter().find(|problem| problem.name == name).unwrap();
        // Large grids only take time.
        problem.file = problem.file.replace("1500", "30").replace("500", "30").leak();
        problem.hard_inputs = &[];
        let cases = Plan::default().suite(&crate::task(&problem)).unwrap().cases;
        let first_cases = Plan { small_cases: 0, ..Plan::default() }.suite(&crate::task(&problem));
        let first_cases = first_cases.unwrap().cases;
        let is_edge = |case: &Case| first_cases.iter().any(|edge| edge.input == case.input);
        let small = cases.iter().filter(|case| case.may_be_screened && !is_edge(case));
        let counts = small.map(|case| &case.answer).counts();
        assert_eq!(counts.values().sum::<usize>(), 150);
        assert!(counts.values().all(|&count| count <= 53), "{name}: {counts:?}");
    }
}

#[test]
fn extra_cases_are_allowed_by_cpu_time_and_those_left_out_are_counted() {
    let task = counting();
    let judge = |clock_ms: u64, cpu_ms: u64, has_limit: bool| {
        let mut program = |input: &[u8]| {
            let mut run = Run::printing(count(input));
            run.time = Duration::from_millis(clock_ms);
            run.cpu_time = Duration::from_millis(cpu_ms);
            Ok(run)
        };
        let extras = if has_limit { judge::Extras::ForAWhile } else { judge::Extras::All };
        let plan = Plan { extras, ..Plan::default() };
        let judgement = judge::examine(
            &task,
            &mut judge::Schedule::of(&[], Some(plan)),
            &mut program,
            &mut |_| {},
        )
        .unwrap();
        (judgement.cases, judgement.cases_left_out)
    };
    assert_eq!(judge(900, 1, true), (1350, 0));
    let (run, left_out) = judge(100, 100, true);
    assert!(run < 100 && run + left_out == 1350, "{run} {left_out}");
    assert_eq!(judge(100, 100, false), (1350, 0));
}
