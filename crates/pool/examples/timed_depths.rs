//! Our side of `benches/compare_with_libraries.py`.
//!
//! `timed_depths shape NAME` prints a 2000 x 2000 input. `timed_depths solve` reads one from
//! stdin, and prints the least seconds that `solve` took, those of `trace`, and then the depths.

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::Instant;

use grid_core::{Notation, Size};
use grid_testkit::traces::generate;
use itertools::Itertools;
use pool::PROBLEM;

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().skip(1).collect_vec()[..] {
        [task, name] if task == "shape" => {
            let heights = generate(&PROBLEM, name, Size::new(2000, 2000)?);
            Notation::DIGITS.write(&heights, io::stdout())?;
        }
        [task] if task == "solve" => {
            let terrain = pool::parse(io::stdin())?.value;
            println!("{}", least_seconds(|| pool::solve(&terrain)));
            println!("{}", least_seconds(|| pool::trace(&terrain)));
            println!("{}", pool::trace(&terrain).cells().iter().join(" "));
        }
        _ => return Err("usage: timed_depths shape NAME | timed_depths solve".into()),
    }
    Ok(())
}

fn least_seconds<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64()
    };
    (0..5).map(once).fold(f64::INFINITY, f64::min)
}
