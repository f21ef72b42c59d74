//! Times a reference in turns with the solver, outside criterion. On a shared machine the speed
//! changes from second to second, so only runs that are side by side give a true ratio.

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use grid_core::TextSolver;
use itertools::Itertools;

use super::{Input, solve};

/// It is run several times for each input, so a slower reference would hold the table up for minutes.
const LONGEST: Duration = Duration::from_secs(1);

/// The reference's time and its ratio to the solver's, such as `80.1 ms, 4.4x`.
pub fn compare(reference: TextSolver, solver: TextSolver, input: &Input) -> String {
    /// Even a slow reference is timed this often, so that the median means something.
    const LEAST_ROUNDS: usize = 4;
    if !is_quick(input) {
        return "skipped: over 1 s".to_owned();
    }
    input.require_right("src/reference.rs", &solve(reference, input.text()));
    let text = input.text();
    let time = |solver| {
        let started = Instant::now();
        black_box(solve(solver, text));
        started.elapsed().as_secs_f64()
    };
    let started = Instant::now();
    let mut rounds = Vec::new();
    while rounds.len() < LEAST_ROUNDS || started.elapsed() < Duration::from_millis(700) {
        rounds.push((time(reference), time(solver)));
    }
    let fastest = rounds.iter().map(|&(theirs, _)| theirs).fold(f64::MAX, f64::min);
    let ratios =
        rounds.iter().map(|(theirs, ours)| theirs / ours).sorted_by(f64::total_cmp).collect_vec();
    format!("{:.2} ms, {:.1}x", 1e3 * fastest, ratios[ratios.len() / 2])
}

/// The reference runs in a process of its own, because a thread could not be stopped.
fn is_quick(input: &Input) -> bool {
    let mut child = input.process("reference").spawn().expect("the process starts");
    let started = Instant::now();
    while child.try_wait().expect("the process's state").is_none() {
        if started.elapsed() > LONGEST {
            child.kill().and_then(|()| child.wait()).expect("the process ends");
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
}
