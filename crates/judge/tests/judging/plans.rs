//! Which inputs a plan holds, and when it gives up.

use std::sync::atomic::{AtomicUsize, Ordering};

use grid_task::Dropped;
use itertools::Itertools;
use judge::Plan;

use crate::{numbers_task, small_cases};

#[test]
fn plans_are_legal_repeatable_and_reach_the_largest_answers() {
    /// The digests are those of 0.1.0, which lacked these samples.
    const ADDED_SAMPLES: [&str; 2] = ["left-and-right-are-two-sides", "leak-upwards"];
    // With each problem: its largest answer, and a digest of what `export --skip-hard` writes.
    let pinned = [
        (&sandcastle::PROBLEM, 996_004, 0xa9f3_85a1),
        (&cheese::PROBLEM, 97, 0x24a5_5abc),
        (&pool::PROBLEM, 18_432, 0x0d35_af5b),
    ];
    for (problem, answer, digest) in pinned {
        let suite = Plan::default().suite(&crate::task(problem)).unwrap();
        let texts = suite
            .cases
            .iter()
            .filter(|case| !case.is_hard && !ADDED_SAMPLES.contains(&&*case.name))
            .flat_map(|case| [case.name.as_bytes(), &case.input, &case.answer]);
        assert_eq!(crc32fast::hash(&texts.collect_vec().concat()), digest, "{}", problem.name);
        assert!(suite.cases.iter().any(|case| case.is_hard && case.name == "maze"));
        assert_eq!(suite.dropped, [], "{} drew an illegal input", problem.name);
        let answers =
            suite.cases.iter().map(|case| case.answer.to_string().parse::<u64>().unwrap());
        assert_eq!(answers.minmax().into_option(), Some((0, answer)));
    }
    let inputs =
        |seed| small_cases(&pool::PROBLEM, seed).into_iter().map(|case| case.input).collect_vec();
    assert!(inputs(1) == inputs(1) && inputs(1) != inputs(2));
}

#[test]
fn inputs_of_several_test_cases_are_found_or_missed_aloud() {
    let suite = |is_legal: fn(&[&str]) -> bool| {
        let validator = move |input: &[u8]| {
            let lines = str::from_utf8(input).unwrap().lines().collect_vec();
            Ok(if is_legal(&lines) {
                Ok("".into())
            } else {
                Err(Dropped::Illegal("no".to_owned()))
            })
        };
        let task = numbers_task(Box::new(|_| Ok(Ok("yes".into()))));
        Plan::default().suite(&task.with_validator(Box::new(validator))).unwrap()
    };
    let rare = suite(|lines| lines.iter().all(|line| line.ends_with(['0', '7'])));
    assert!(rare.cases.iter().filter(|case| case.name == "several-cases").count() >= 30);
    let never = suite(|lines| lines.len() == 2);
    assert!(never.warnings.iter().any(|warning| warning.contains("several test cases")));
}

#[test]
fn a_solution_that_mostly_loops_is_given_up_early() {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let task = numbers_task(Box::new(|_| {
        let answers = RUNS.fetch_add(1, Ordering::Relaxed).is_multiple_of(10);
        Ok(if answers { Ok("yes".into()) } else { Err(Dropped::TimedOut) })
    }));
    let error = Plan::default().suite(&task).unwrap_err().to_string();
    assert!(error.contains("answered 3 of 23 inputs; on the last, the solution ran"), "{error}");
}

#[test]
fn large_cases_are_made_once_and_only_for_a_program_that_reaches_them() {
    let task = crate::task(&pool::PROBLEM);
    let made = std::cell::Cell::new(0);
    let count = |_: &_, _: &_| made.set(made.get() + 1);
    let plan = Plan { extras: judge::Extras::None, ..Plan::default() };
    let mut schedule = plan.schedule(&task, Vec::new(), &count).unwrap();
    let mut cases_run = |is_right: bool| {
        let mut program = |input: &[u8]| {
            Ok(judge::Run::printing(if is_right {
                task.solve(input).unwrap().value
            } else {
                "x".into()
            }))
        };
        (judge::examine(&task, &mut schedule, &mut program, &mut |_| {}).unwrap().cases, made.get())
    };
    let all = plan.suite(&task).unwrap().cases.len();
    assert_eq!(
        [false, true, true, false].map(&mut cases_run),
        [(1, 0), (all, 1), (all, 1), (1, 1)]
    );
}
