//! The bench loop. Each shape is a group, `PROBLEM/SHAPE`, with these benches:
//!
//! - `parse` and `solve`: ours, apart, in memory.
//! - `baseline`: the textbook method, parse and solve together, in memory.
//! - `process` and `baseline-process`: each as a fresh process that reads a file, so
//!   that page faults and system calls count.

use std::cell::LazyCell;
use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use grid_core::{Problem, Size};
use tempfile::NamedTempFile;

use crate::size;

/// Parses and solves by the textbook method.
type Baseline = fn(&mut dyn Read) -> u64;

/// Makes the bench executable solve one file and exit: `--solve-with ours|baseline FILE`.
const SOLVE_WITH: &str = "--solve-with";

/// The `main` of a problem's benches. Every timed run has its answer checked.
///
/// # Panics
/// If the solver, the baseline and the reference do not agree.
pub fn run_benches(problem: &Problem, baseline: Baseline) {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, solver, path] = &arguments[..]
        && flag == SOLVE_WITH
    {
        let mut file = File::open(path).expect("the input file");
        let ours = |file| problem.parse(file).expect("a valid grid").value.solve();
        return println!("{}", if solver == "ours" { ours(file) } else { baseline(&mut file) });
    }

    let is_timing = arguments.iter().any(|argument| argument == "--bench");
    let bench_size: Size = match env::var("GRIDLAB_BENCH_SIZE") {
        Ok(text) => text.parse().unwrap_or_else(|error| panic!("GRIDLAB_BENCH_SIZE: {error}")),
        Err(_) if is_timing => size(2000, 2000),
        Err(_) => size(300, 500),
    };
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .noise_threshold(0.05)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600))
        .configure_from_args();

    for shape in problem.shapes {
        // Lazy, so that a filter on the command line skips the work for other shapes.
        let case = LazyCell::new(|| {
            let small = shape.generate(size(20, 30), 1);
            assert_eq!(
                baseline(&mut &problem.text(&small)[..]),
                (problem.reference)(&small).answer
            );
            Case::new(problem.text(&shape.generate(bench_size, 1)), baseline)
        });
        let parse = || problem.parse(&case.text[..]).expect("a valid grid").value;
        let instance = LazyCell::new(parse);

        let mut group = criterion.benchmark_group(format!("{}/{}", problem.name, shape.name));
        group.throughput(Throughput::Elements(bench_size.cells() as u64));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("parse", |bencher| {
            LazyCell::force(&case);
            bencher.iter(parse);
        });
        let solvers: [(&str, &dyn Fn() -> u64); 4] = [
            ("solve", &|| instance.solve()),
            ("baseline", &|| baseline(&mut &case.text[..])),
            ("process", &|| case.solve_in_a_process("ours")),
            ("baseline-process", &|| case.solve_in_a_process("baseline")),
        ];
        for (name, solve) in solvers {
            group.bench_function(name, |bencher| {
                LazyCell::force(&instance);
                bencher.iter(|| assert_eq!(solve(), case.answer));
            });
        }
        group.finish();
    }
    criterion.final_summary();
}

struct Case {
    text: Vec<u8>,
    file: NamedTempFile,
    answer: u64,
}

impl Case {
    fn new(text: Vec<u8>, baseline: Baseline) -> Self {
        let file = NamedTempFile::new().expect("a temporary file");
        fs::write(&file, &text).expect("room for the input");
        Self { answer: baseline(&mut &text[..]), text, file }
    }

    fn solve_in_a_process(&self, solver: &str) -> u64 {
        let mut command = Command::new(env::current_exe().expect("this executable's path"));
        let output = command.args([SOLVE_WITH, solver]).arg(self.file.path()).output();
        let stdout = output.expect("the process starts").stdout;
        String::from_utf8_lossy(&stdout).trim().parse().expect("an answer")
    }
}
