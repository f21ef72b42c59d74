//! The benches of a problem that a `problem.toml` describes. Each input is a group, with these:
//!
//! - `solve`: the solver, parsing included.
//! - `yardstick`: a fixed piece of work. If its time moves between two runs, the machine has changed.
//!
//! A reference is timed outside criterion, in turns with the solver. On a shared machine the speed
//! changes from second to second, so only runs that are side by side give a true ratio.

use std::cell::Cell;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use criterion::{BenchmarkId, Criterion};
use grid_core::{Frames, Method, Size, TextProblem, printable};
use grid_task::{Case, Ruling, Task};
use itertools::Itertools;
use tempfile::NamedTempFile;

use super::{SOLVE_WITH, chosen_size, criterion, group, group_name};
use crate::snapshots::task_of;

/// It is run several times for each input, so a slower reference would hold the table up for minutes.
const LONGEST_REFERENCE: Duration = Duration::from_secs(1);

/// The `main` of a text problem's benches: each shape that has a legal input at the online judge's
/// largest size, and each stored hard input.
///
/// # Panics
/// If none has, if the solver fails, or if the reference gives another answer.
pub fn run_text_benches(problem: &TextProblem) {
    if let Some((flag, _, path)) = env::args().skip(1).collect_tuple()
        && flag == SOLVE_WITH
    {
        let input = fs::read_to_string(path).expect("the input file");
        black_box(solve(&problem.by(Method::Reference), &input));
        return;
    }
    let task = task_of(problem);
    let wanted = chosen_size().unwrap_or(task.format.largest());
    let mut criterion = criterion();
    let stored = task.hard_inputs.iter().map(|stored| task.hard_case(stored));
    let drawn = task.shapes().into_iter().map(|shape| task.fullest_case(shape, wanted, 1));
    let cases =
        drawn.chain(stored).filter_map(|case| case.unwrap_or_else(|error| panic!("{error}")).ok());
    // Without a grid, several shapes give the same input.
    let cases = cases.unique_by(|case| case.input.clone()).collect_vec();
    assert!(
        !cases.is_empty(),
        "no shape has a legal input of {wanted}; try GRIDLAB_BENCH_SIZE=ROWSxCOLS"
    );
    for case in &cases {
        bench_case(&mut criterion, problem, &task, case, case.size.unwrap_or(wanted));
    }
    criterion.final_summary();
}

fn bench_case(
    criterion: &mut Criterion,
    problem: &TextProblem,
    task: &Task,
    case: &Case,
    size: Size,
) {
    let input = str::from_utf8(&case.input).expect("a legal input is text");
    let layers = task.format.layers(&case.input);
    let name = group_name(problem.name, &case.name, size, layers);
    let mut group = group(criterion, &name, layers * size.cells());
    // criterion keeps the first line with the times, and `cargo xtask bench` shows it.
    let id = |bench: &str| BenchmarkId::new(bench, first_line(task, input));

    // criterion calls only the benches that match the filter on the command line.
    let is_chosen = Cell::new(false);
    group.bench_function(id("solve"), |bencher| {
        is_chosen.set(true);
        bencher.iter(|| solve(problem, input));
    });
    if is_chosen.get() && problem.reference.is_some() {
        println!("Compared {name}/reference: {}", compare(problem, case, input));
    }
    group.warm_up_time(Duration::from_millis(20)).measurement_time(Duration::from_millis(150));
    group.bench_function(id("yardstick"), |bencher| bencher.iter(yardstick));
    group.finish();
}

/// The reference's time and its ratio to the solver's, such as `80.1 ms, 4.4x`.
fn compare(problem: &TextProblem, case: &Case, input: &str) -> String {
    /// Even a slow reference is timed this often, so that the median means something.
    const LEAST_ROUNDS: usize = 4;
    if !reference_is_quick(input) {
        return "skipped: over 1 s".to_owned();
    }
    let reference = problem.by(Method::Reference);
    require_agreement(case, &solve(&reference, input));
    let time = |problem: &TextProblem| {
        let started = Instant::now();
        black_box(solve(problem, input));
        started.elapsed().as_secs_f64()
    };
    let started = Instant::now();
    let mut rounds = Vec::new();
    while rounds.len() < LEAST_ROUNDS || started.elapsed() < Duration::from_millis(700) {
        rounds.push((time(&reference), time(problem)));
    }
    let fastest = rounds.iter().map(|&(theirs, _)| theirs).fold(f64::MAX, f64::min);
    let ratios =
        rounds.iter().map(|(theirs, ours)| theirs / ours).sorted_by(f64::total_cmp).collect_vec();
    format!("{:.2} ms, {:.1}x", 1e3 * fastest, ratios[ratios.len() / 2])
}

fn solve(problem: &TextProblem, input: &str) -> String {
    problem.solve(input, &mut Frames::default()).expect("a legal input")
}

/// The start of the input. If it opens with a count of test cases, the line after that too.
fn first_line(task: &Task, input: &str) -> String {
    /// In characters, so that it fits a column of the table.
    const LONGEST: usize = 30;
    let is_count = |line: &str| task.format.allows_several_cases() && !line.contains(' ');
    let count = if input.lines().next().is_some_and(is_count) { 2 } else { 1 };
    let line = input.lines().take(count).join(", ");
    let more = if line.chars().count() > LONGEST { "..." } else { "" };
    printable(line.chars().take(LONGEST).chain(more.chars()).collect::<String>().as_bytes())
}

/// Whether the reference ends within `LONGEST_REFERENCE`. It runs in a process of its own, because
/// a thread could not be stopped.
fn reference_is_quick(input: &str) -> bool {
    let file = NamedTempFile::new().expect("a temporary file");
    fs::write(&file, input).expect("room for the input");
    let mut command = Command::new(env::current_exe().expect("this executable's path"));
    let child = command.args([SOLVE_WITH, "reference"]).arg(file.path()).spawn();
    let mut child = child.expect("the process starts");
    let started = Instant::now();
    while child.try_wait().expect("the process's state").is_none() {
        if started.elapsed() > LONGEST_REFERENCE {
            child.kill().and_then(|()| child.wait()).expect("the process ends");
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
}

/// Checks the answer, so that a faster but wrong solver fails the bench.
fn require_agreement(case: &Case, reference: &str) {
    let agrees = case.judge(reference).unwrap_or_else(|error| panic!("{error}")) == Ruling::Right;
    assert!(agrees, "src/solver.rs and src/reference.rs give different answers for {}", case.name);
}

/// Sorts scrambled numbers. It uses nothing of this workspace, so no edit can change its time.
fn yardstick() -> Vec<u32> {
    let scrambled = (0..black_box(50_000_u32)).map(|number| number.wrapping_mul(2_654_435_761));
    scrambled.sorted_unstable().collect()
}
