//! The judge's cases, shrinking and diagnosis, on contestants that are plain functions.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use grid_core::{Grid, Position, Problem, Size};
use grid_task::{Case, Dropped, Oracle, ProblemFile, Task};
use itertools::Itertools;
use judge::{Budget, Contestant, Finding, Plan, Program, Run, Verdict};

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
    judge::examine(&problem.into(), cases, &mut contestant, &mut |_| {}).unwrap().finding
}

fn truth(problem: &Problem, cells: &Grid<i32>) -> u64 {
    problem.parse(&problem.text(cells)[..]).unwrap().value.solve()
}

#[test]
fn plans_are_legal_repeatable_and_reach_the_largest_answers() {
    let largest =
        [(&sandcastle::PROBLEM, 996_004), (&cheese::PROBLEM, 97), (&pool::PROBLEM, 18_432)];
    for (problem, answer) in largest {
        let suite = Plan::default().suite(&problem.into()).unwrap();
        assert_eq!(suite.dropped, [], "{} drew an illegal input", problem.name);
        let answers = suite.cases.iter().map(|case| case.answer.parse::<u64>().unwrap());
        assert_eq!(answers.minmax().into_option(), Some((0, answer)));
    }
    let inputs =
        |seed| small_cases(&pool::PROBLEM, seed).into_iter().map(|case| case.input).collect_vec();
    assert!(inputs(1) == inputs(1) && inputs(1) != inputs(2));
}

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    for problem in PROBLEMS {
        // Without the samples, which were drawn to set these very traps.
        let mut cases = small_cases(problem, 1);
        cases.retain(|case| problem.samples.iter().all(|sample| sample.name != case.name));
        for mistake in problem.mistakes {
            let failure = failure(problem, &cases, mistake.solve).expect(mistake.name);
            let cells = cells(problem, &failure.case.input);
            println!("{} {}", mistake.name, cells.size());
            assert_eq!(failure.mistake.map(|named| named.name), Some(mistake.name));
            assert_eq!((failure.verdict, failure.varies), (Verdict::WrongAnswer, false));
            assert_ne!((mistake.solve)(&cells), (problem.reference)(&cells).answer);
            let side = cells.size().rows().max(cells.size().cols());
            assert!(side <= 8, "{} stopped at {}", mistake.name, cells.size());
        }
    }
}

#[test]
fn right_programs_are_never_accused() {
    for problem in PROBLEMS {
        let verdict =
            failure(problem, &small_cases(problem, 3), |cells| (problem.reference)(cells).answer);
        assert!(verdict.is_none(), "{verdict:?}");
    }
}

/// The grid as a program with an indexing slip might see it.
fn misread(cells: &Grid<i32>, cell: impl Fn(Position) -> i32) -> Grid<i32> {
    Grid::from_fn(cells.size(), cell)
}

/// Cheese, with the outside air found once (`refloods` false) or flooded through corners as well.
fn melt(start: &Grid<i32>, diagonal: bool, refloods: bool, melts: fn(usize) -> bool) -> u64 {
    let size = start.size();
    let mut cheese = start.clone();
    let mut air = Grid::filled(size, false);
    let mut hours = 0;
    while cheese.cells().contains(&1) && hours < 200 {
        let mut pending = size.positions().filter(|&at| at == (0, 0) || air[at]).collect_vec();
        while let Some(at) = pending.pop().filter(|_| refloods || hours == 0) {
            let around = if diagonal {
                size.neighbours8(at).collect_vec()
            } else {
                size.neighbours4(at).collect()
            };
            pending.extend(
                around
                    .into_iter()
                    .filter(|&near| cheese[near] == 0 && !std::mem::replace(&mut air[near], true)),
            );
        }
        let sides = |at| size.neighbours4(at).filter(|&near| air[near]).count();
        for at in size.positions().filter(|&at| cheese[at] == 1 && melts(sides(at))).collect_vec() {
            (cheese[at], air[at]) = (0, true);
        }
        hours += 1;
    }
    hours
}

#[test]
fn mistakes_off_the_list_are_caught_and_not_named() {
    type Wrong = fn(&Problem, &Grid<i32>) -> u64;
    let general: [Wrong; 4] = [
        |_, _| 0,
        |problem, cells| truth(problem, cells).min(15),
        |problem, cells| {
            truth(
                problem,
                &misread(
                    cells,
                    |at| if at.1 < cells.size().rows() { cells[at] } else { cells[(0, 0)] },
                ),
            )
        },
        |problem, cells| {
            let reflowed = Grid::from_vec(Size::transposed(cells.size()), cells.cells().to_vec());
            truth(problem, &reflowed.unwrap())
        },
    ];
    let sand: [Wrong; 3] = [
        |problem, cells| truth(problem, &cells.map(|cell| if cell == 8 { 9 } else { cell })),
        |problem, cells| truth(problem, &cells.map(|cell| cell.min(8))),
        |problem, cells| {
            truth(
                problem,
                &misread(cells, |at| {
                    if cells[at] == 0 && cells.size().inset(at) > 0 { 9 } else { cells[at] }
                }),
            )
        },
    ];
    let cheese: [Wrong; 4] = [
        |_, cells| melt(cells, true, true, |sides| sides >= 2),
        |_, cells| melt(cells, false, false, |sides| sides >= 2),
        |_, cells| melt(cells, false, true, |sides| sides == 2 || sides == 3),
        |problem, cells| truth(problem, cells).max(2),
    ];
    let pool: [Wrong; 3] = [
        |problem, cells| truth(problem, &cells.map(|cell| cell.min(8))),
        |problem, cells| truth(problem, &cells.map(|cell| cell.max(2))),
        |problem, cells| {
            let rim = cells.size().border().map(|at| cells[at]).max().unwrap();
            truth(problem, &cells.map(|cell| cell.min(rim)))
        },
    ];
    let all: [(&Problem, &[Wrong]); 3] =
        [(&sandcastle::PROBLEM, &sand), (&cheese::PROBLEM, &cheese), (&pool::PROBLEM, &pool)];
    for (problem, own) in all {
        let cases = small_cases(problem, 1);
        for (nth, wrong) in general.iter().chain(own).enumerate() {
            let failure = failure(problem, &cases, |cells| wrong(problem, cells));
            let failure =
                failure.unwrap_or_else(|| panic!("{} mistake {nth} passed", problem.name));
            println!("{} {nth} {}", problem.name, failure.case.size.unwrap());
            assert!(failure.mistake.is_none(), "{} mistake {nth}: {failure:?}", problem.name);
        }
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
    assert_eq!(failure.run.verdict(failure.case.expected), Verdict::WrongAnswer);
}

#[test]
fn a_slip_on_the_trivial_grid_does_not_hide_a_real_bug() {
    let problem = &cheese::PROBLEM;
    let two_bugs = |cells: &Grid<i32>| (problem.mistakes[0].solve)(cells).max(1);
    let failure = failure(problem, &small_cases(problem, 1), two_bugs).unwrap();
    assert!(failure.case.answer == "2" && !failure.trivial_only, "{failure:?}");
    assert_eq!(failure.mistake.unwrap().name, "holes-as-air");
}

#[test]
fn a_time_out_is_explained_by_how_the_time_grows() {
    let task = Task::from(&sandcastle::PROBLEM);
    let cases = Plan::default().suite(&task).unwrap().cases;
    let snake = cases.into_iter().rfind(|case| case.name == "snake" && case.answer != "0").unwrap();
    // It takes 20 ms to start, and then 1 ns for each pair of cells.
    let mut quadratic = |input: &[u8]| {
        let time = Duration::from_millis(20) + Duration::from_nanos((input.len() as u64).pow(2));
        let mut run = Run::printing(task.solve(input).unwrap().value);
        (run.time, run.cpu_time) = (time, time);
        Ok(if time.as_secs() >= 1 { timed_out() } else { run })
    };
    let finding = judge::examine(&task, &[snake], &mut quadratic, &mut |_| {}).unwrap().finding;
    let growth = finding.unwrap().growth.unwrap();
    assert_eq!(format!("{:.2}", growth.power.unwrap()), "2.00");
    assert!(growth.was_right && (990..1010).contains(&growth.estimate.unwrap().as_secs()));
}

/// Only a warden can make such a run, so this is one as a warden would send it.
fn stopped(verdict: &str) -> Run {
    let mut run = serde_json::to_value(Run::default()).unwrap();
    run["exceeded"] = verdict.into();
    serde_json::from_value(run).unwrap()
}

fn timed_out() -> Run {
    let mut run = stopped("TimeLimit");
    run.cpu_time = Duration::from_secs(1);
    run
}

/// How the time grows for a right program that takes `nanoseconds(cells, answer)`.
fn growth_of(nanoseconds: fn(u64, u64) -> u64) -> judge::Growth {
    let mut problem = sandcastle::PROBLEM.clone();
    problem.limits.sides = 1..=300;
    let task = Task::from(&problem);
    let cases = Plan::default().suite(&task).unwrap().cases;
    let mut contestant = |input: &[u8]| {
        let mut run = Run::printing(task.solve(input).unwrap().value);
        run.cpu_time =
            Duration::from_nanos(nanoseconds(input.len() as u64, run.output.parse().unwrap()));
        Ok(if run.cpu_time.as_secs() >= 1 { timed_out() } else { run })
    };
    let finding = judge::examine(&task, &cases, &mut contestant, &mut |_| {}).unwrap().finding;
    finding.unwrap().growth.unwrap()
}

#[test]
fn a_method_is_called_linear_only_if_no_shape_says_otherwise() {
    assert!(growth_of(|cells, _| cells * 20_000).is_linear);

    // Its reading is slow enough to time out on the first large case, and hides the rescans there.
    let rescanning = growth_of(|cells, waves| cells * (20_000 + 10 * waves));
    assert!(rescanning.is_too_fast() && rescanning.other_case.is_some(), "{rescanning:?}");

    let sudden = growth_of(|cells, _| if cells > 80_000 { u64::MAX } else { cells * 2000 });
    assert!(!sudden.is_linear && !sudden.is_too_fast(), "{sudden:?}");
}

#[test]
fn running_out_of_memory_on_a_small_input_is_shrunk() {
    let task = numbers_task(Box::new(|_| Ok(Ok("yes".to_owned()))));
    let mut hungry_for_seven = |input: &[u8]| {
        Ok(if input.contains(&b'7') {
            stopped("MemoryLimit")
        } else {
            Run::printing("yes".to_owned())
        })
    };
    let cases = [Case::new("three", b"1\n7\n2\n0\n".to_vec(), "yes", None)];
    let judgement = judge::examine(&task, &cases, &mut hungry_for_seven, &mut |_| {}).unwrap();
    assert_eq!(judgement.finding.unwrap().case.input, b"7\n0\n");
}

#[test]
fn inputs_of_several_test_cases_are_found_or_missed_aloud() {
    let suite = |is_legal: fn(&[&str]) -> bool| {
        let validator = move |input: &[u8]| {
            let lines = str::from_utf8(input).unwrap().lines().collect_vec();
            Ok(if is_legal(&lines) {
                Ok(String::new())
            } else {
                Err(Dropped::Illegal("no".to_owned()))
            })
        };
        let task = numbers_task(Box::new(|_| Ok(Ok("yes".to_owned()))));
        Plan::default().suite(&task.with_validator(Box::new(validator))).unwrap()
    };
    let rare = suite(|lines| lines.iter().all(|line| line.ends_with(['0', '7'])));
    assert!(rare.cases.iter().filter(|case| case.name == "several-cases").count() >= 30);
    let never = suite(|lines| lines.len() == 2);
    assert!(never.warnings.iter().any(|warning| warning.contains("several test cases")));
}

#[test]
fn forgetting_serve_as_warden_is_an_error() {
    let budget = Budget::new(Duration::from_secs(1), 64);
    let mut program = Program::command(vec!["true".into()], budget, &std::env::temp_dir()).unwrap();
    assert!(program.run(b"").unwrap_err().to_string().contains("serve_as_warden"));
}

fn numbers_task(solution: Oracle) -> Task {
    let file = ProblemFile::parse("until = '0'\ninput = [{ line = ['n 1..100000'] }]").unwrap();
    Task::new("numbers", file, Vec::new()).with_solution(solution)
}

#[test]
fn a_crash_is_shrunk_past_the_answers_before_it() {
    let task = numbers_task(Box::new(|_| Ok(Ok("yes".to_owned()))));
    let mut crashes_on_seven = |input: &[u8]| {
        let lines = str::from_utf8(input).unwrap().lines().collect_vec();
        let seven = lines.iter().position(|&line| line == "7");
        let mut run = Run::printing(if seven == Some(0) { "" } else { "yes" }.to_owned());
        run.crash = seven.map(|_| "exit status: 1".to_owned());
        Ok(run)
    };
    let cases = [Case::new("two", b"1\n7\n0\n".to_vec(), "yes", None)];
    let judgement = judge::examine(&task, &cases, &mut crashes_on_seven, &mut |_| {}).unwrap();
    assert_eq!(judgement.finding.unwrap().case.input, b"7\n0\n");
}

#[test]
fn a_shrunk_input_on_which_the_solution_varies_gives_no_verdict() {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let mut task = numbers_task(Box::new(|input| {
        let answer = if input == b"1\n0\n" { RUNS.fetch_add(1, Ordering::Relaxed) } else { 0 };
        Ok(Ok(answer.to_string()))
    }));
    task.inspector = Some(Box::new(|_| None));
    let mut wrong = |_: &[u8]| Ok(Run::printing("wrong".to_owned()));
    let cases = [Case::new("nine", b"9\n0\n".to_vec(), "0", None)];
    let error = judge::examine(&task, &cases, &mut wrong, &mut |_| {}).unwrap_err();
    assert!(error.to_string().contains("the solution's answer varies"), "{error}");
}

#[test]
fn a_solution_that_mostly_loops_is_given_up_early() {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let task = numbers_task(Box::new(|_| {
        let answers = RUNS.fetch_add(1, Ordering::Relaxed).is_multiple_of(10);
        Ok(if answers { Ok("yes".to_owned()) } else { Err(Dropped::TimedOut) })
    }));
    let error = Plan::default().suite(&task).unwrap_err().to_string();
    assert!(error.contains("answered 3 of 23 inputs; on the last, the solution ran"), "{error}");
}

#[test]
fn growth_is_no_fault_if_the_solution_has_it_too() {
    let file = "input = [{ line = ['n 1..200'] }, { grid = ['n', 'n'], cells = '0 1' }]";
    let nanoseconds = |input: &[u8], power| Duration::from_nanos((input.len() as u64).pow(power));
    let growth_beside = |solutions_power: u32| {
        let task = Task::new("pairs", ProblemFile::parse(file).unwrap(), Vec::new()).with_solution(
            Box::new(move |input| {
                grid_task::add_cost(nanoseconds(input, solutions_power) * 10);
                Ok(Ok("0".to_owned()))
            }),
        );
        let mut quadratic = |input: &[u8]| {
            let mut run = Run::printing("0".to_owned());
            run.cpu_time = nanoseconds(input, 2);
            Ok(if run.cpu_time.as_secs() >= 1 { timed_out() } else { run })
        };
        let cases = Plan::default().suite(&task).unwrap().cases;
        let judgement = judge::examine(&task, &cases, &mut quadratic, &mut |_| {}).unwrap();
        let growth = judgement.finding.unwrap().growth.unwrap();
        (growth.is_too_fast(), growth.is_like_the_solutions())
    };
    assert_eq!(growth_beside(1), (true, false));
    assert_eq!(growth_beside(2), (false, true));
}

/// It asks for two sides, but a cell that has melted counts as air at once, and so does a sealed hole.
fn cheese_melting_in_scan_order(cheese: &Grid<i32>) -> u64 {
    let mut cheese = cheese.clone();
    let size = cheese.size();
    let mut hours = 0;
    while cheese.find(&1).is_some() {
        hours += 1;
        let mut queue = std::collections::VecDeque::from([(0, 0)]);
        let mut is_seen = Grid::filled(size, false);
        let mut touched = Vec::new();
        while let Some(at) = queue.pop_front() {
            for near in size.neighbours(at, &[(-1, 0), (1, 0), (0, -1), (0, 1)]) {
                if !std::mem::replace(&mut is_seen[near], true) {
                    if cheese[near] == 0 { queue.push_back(near) } else { touched.push(near) }
                }
            }
        }
        for at in touched {
            if size.neighbours4(at).filter(|&near| cheese[near] == 0).count() >= 2 {
                cheese[at] = 0;
            }
        }
    }
    hours
}

#[test]
fn a_mistake_that_only_agrees_on_most_grids_is_not_named() {
    let cases = small_cases(&cheese::PROBLEM, 1);
    let finding = failure(&cheese::PROBLEM, &cases, cheese_melting_in_scan_order).unwrap();
    assert_eq!(finding.mistake.map(|mistake| mistake.name), None);
}
