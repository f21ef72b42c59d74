//! How a time-out is explained.

use std::time::Duration;

use grid_task::{ProblemFile, Task};
use judge::{Plan, Run};

use crate::stopped;

#[test]
fn a_time_out_is_explained_by_how_the_time_grows() {
    let task = crate::task(&sandcastle::PROBLEM);
    let cases = Plan::default().suite(&task).unwrap().cases;
    let snake = cases.into_iter().rfind(|case| case.name == "snake" && case.answer != "0").unwrap();
    // It takes 20 ms to start, and then 1 ns for each pair of cells.
    let mut quadratic = |input: &[u8]| {
        let time = Duration::from_millis(20) + Duration::from_nanos((input.len() as u64).pow(2));
        let mut run = Run::printing(task.solve(input).unwrap().value);
        (run.time, run.cpu_time) = (time, time);
        Ok(if time.as_secs() >= 1 { timed_out() } else { run })
    };
    let finding = judge::examine(
        &task,
        &mut judge::Schedule::of(&[snake], None),
        &mut quadratic,
        &mut |_| {},
    )
    .unwrap()
    .finding;
    let growth = finding.unwrap().growth.unwrap();
    assert_eq!(format!("{:.2}", growth.power.unwrap()), "2.00");
    assert!(growth.was_right);
}

fn timed_out() -> Run {
    let mut run = stopped("TimeLimit");
    run.cpu_time = Duration::from_secs(1);
    run
}

/// How the time grows for a right program that takes `nanoseconds(cells, answer)`.
fn growth_of(nanoseconds: fn(u64, u64) -> u64) -> judge::Growth {
    let mut problem = sandcastle::PROBLEM;
    problem.file = problem.file.replace("..1000", "..300").leak();
    let task = crate::task(&problem);
    let cases = Plan::default().suite(&task).unwrap().cases;
    let mut contestant = |input: &[u8]| {
        let mut run = Run::printing(task.solve(input).unwrap().value);
        run.cpu_time = Duration::from_nanos(nanoseconds(
            input.len() as u64,
            run.output.to_string().parse().unwrap(),
        ));
        Ok(if run.cpu_time.as_secs() >= 1 { timed_out() } else { run })
    };
    let finding =
        judge::examine(&task, &mut judge::Schedule::of(&cases, None), &mut contestant, &mut |_| {})
            .unwrap()
            .finding;
    finding.unwrap().growth.unwrap()
}

#[test]
fn a_slow_or_suddenly_slow_method_is_not_said_to_grow_too_fast() {
    let linear = growth_of(|cells, _| cells * 20_000);
    assert!(!linear.is_too_fast() && linear.timings.len() >= 4, "{linear:?}");

    let sudden = growth_of(|cells, _| if cells > 80_000 { u64::MAX } else { cells * 2000 });
    assert!(!sudden.is_too_fast(), "{sudden:?}");
}

#[test]
fn growth_is_no_fault_if_the_solution_has_it_too() {
    let file = "input = [{ line = ['n 1..200'] }, { grid = ['n', 'n'], cells = '0 1' }]";
    let nanoseconds = |input: &[u8], power| Duration::from_nanos((input.len() as u64).pow(power));
    let growth_beside = |solutions_power: u32| {
        let task = Task::new("pairs", ProblemFile::parse(file).unwrap(), Vec::new());
        let meter = task.meter.clone();
        let task = task.with_solution(Box::new(move |input| {
            meter.add(nanoseconds(input, solutions_power) * 10);
            Ok(Ok("0".into()))
        }));
        let mut quadratic = |input: &[u8]| {
            let mut run = Run::printing("0");
            run.cpu_time = nanoseconds(input, 2);
            Ok(if run.cpu_time.as_secs() >= 1 { timed_out() } else { run })
        };
        let cases = Plan::default().suite(&task).unwrap().cases;
        let judgement = judge::examine(
            &task,
            &mut judge::Schedule::of(&cases, None),
            &mut quadratic,
            &mut |_| {},
        )
        .unwrap();
        let growth = judgement.finding.unwrap().growth.unwrap();
        growth.is_too_fast()
    };
    assert!(growth_beside(1));
    assert!(!growth_beside(2));
}
