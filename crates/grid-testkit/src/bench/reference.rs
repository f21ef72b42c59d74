//! Times a reference in turns with the solver, outside criterion. On a shared machine the speed
//! changes from second to second, and the solver's time here shows whether it has since criterion's run.

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use grid_core::TextSolver;

use super::{Input, solve};

/// It is run several times for each input, so a slower reference would hold the table up for minutes.
const LONGEST: Duration = Duration::from_secs(1);

/// The fastest times of the reference and the solver, such as `80100 ns against 18200 ns`.
pub fn compare(reference: TextSolver, solver: TextSolver, input: &Input) -> String {
    /// Even a slow reference is timed this often, so that one round may be disturbed.
    const LEAST_ROUNDS: usize = 4;
    if !is_quick(input) {
        return "skipped: over 1 s".to_owned();
    }
    input.require_right("src/reference.rs", &solve(reference, input.text()));
    let text = input.text();
    let time = |solver| {
        let started = Instant::now();
        black_box(solve(solver, text));
        started.elapsed().as_nanos()
    };
    let started = Instant::now();
    let mut rounds = Vec::new();
    while rounds.len() < LEAST_ROUNDS || started.elapsed() < Duration::from_millis(700) {
        rounds.push([time(reference), time(solver)]);
    }
    let [theirs, ours] =
        [0, 1].map(|side| rounds.iter().map(|round| round[side]).min().unwrap_or(0));
    format!("{theirs} ns against {ours} ns")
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
