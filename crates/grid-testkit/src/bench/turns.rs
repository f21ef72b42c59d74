//! Times one piece of code in short turns, so that `cargo xtask bench` can alternate two of them.

use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

// CPU time leaves out the moments when other programs have the core. On Windows it is too coarse.
#[cfg(unix)]
use cpu_time::ProcessTime as Clock;
use grid_core::{Frames, TextProblem};
use grid_task::{Breakdown, run_solver};
#[cfg(not(unix))]
use std::time::Instant as Clock;

use super::work::Work;

const TURN: Duration = Duration::from_millis(2);
/// It is run many times, so a slower reference would hold the table up for minutes.
const LONGEST_REFERENCE: Duration = Duration::from_secs(1);

/// Answers each line on stdin with a turn's nanoseconds a run, or at once with `absent` or `slow`.
pub fn serve(problem: &TextProblem, work: &Work<'_>, id: &str) {
    let Some(code) = work.code(id) else { return println!("absent") };
    if let Some(reference) = problem.reference.filter(|_| id == "reference") {
        match run_solver(reference, work.text.as_bytes(), Frames::default(), LONGEST_REFERENCE) {
            Err(Breakdown::Endless(_)) => return println!("slow"),
            outcome => work.require_right(id, &outcome.expect("no panic").expect("legal").0),
        }
    }
    // Cores differ in speed, and in what else runs on them. So both sides keep to the same one.
    core_affinity::get_core_ids()
        .and_then(|mut cores| cores.pop())
        .map(core_affinity::set_for_current);
    for _ in io::stdin().lines() {
        let started = Instant::now();
        let clock = Clock::now();
        let mut runs = 0;
        while runs == 0 || started.elapsed() < TURN {
            black_box(code());
            runs += 1;
        }
        println!("{}", 1e9 * clock.elapsed().as_secs_f64() / f64::from(runs));
    }
}
