//! The bench loop. Each shape and size is a group, `PROBLEM/SHAPE/ROWSxCOLS`, with these benches:
//!
//! - `parse` and `solve`: ours, apart, in memory.
//! - `textbook`: the solver to learn from, without parsing.
//! - `queue`: the rival, a padded grid with a plain queue; parse and solve together, in memory.
//! - `process` and `queue-process`: each as a fresh process that reads a file, so that page
//!   faults and system calls count. They run beyond the online judge's size only.
//!
//! `text` has the benches of a problem that a `problem.toml` describes.

mod text;

use std::cell::LazyCell;
use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use grid_core::{Method, Problem, Size};
use grid_task::Task;
use itertools::{Itertools, iproduct};
use tempfile::NamedTempFile;

use crate::size;
pub use text::run_text_benches;

/// Parses and solves with the baseline method that ours is compared with.
type Rival = fn(&mut dyn Read) -> u64;

/// Makes the bench executable solve one file and exit: `--solve-with SOLVER FILE`.
const SOLVE_WITH: &str = "--solve-with";

/// The `main` of a problem's benches. Every timed run has its answer checked.
///
/// # Panics
/// If the solver, the rival and the reference do not agree.
pub fn run_benches(problem: &Problem, rival: Rival) {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, solver, path] = &arguments[..]
        && flag == SOLVE_WITH
    {
        let mut file = File::open(path).expect("the input file");
        let ours = |file| problem.parse(file).expect("a valid grid").value.solve();
        return println!("{}", if solver == "ours" { ours(file) } else { rival(&mut file) });
    }
    let task = Task::from(problem);
    let judges_size = task.format.largest();
    // `cargo test` runs each bench once, to see that it works.
    let is_timing = arguments.iter().any(|argument| argument == "--bench");
    let usual = if is_timing { vec![judges_size, size(2000, 2000)] } else { vec![size(300, 500)] };
    let sizes = chosen_size().map_or(usual, |size| vec![size]);

    let mut criterion = criterion();
    for (shape, size) in iproduct!(problem.shapes, sizes.into_iter().unique()) {
        let name = group_name(problem.name, shape.name, size, 1);
        let mut group = group(&mut criterion, &name, size.cells());
        let text = || {
            let small = shape.generate(crate::size(20, 30), 1);
            assert_eq!(rival(&mut &problem.text(&small)[..]), (problem.reference)(&small).answer);
            problem.text(&shape.generate(size, 1))
        };
        bench_input(&mut group, problem, rival, text, size != judges_size);
        group.finish();
    }
    for stored in &task.hard_inputs {
        let case =
            task.hard_case(stored).unwrap_or_else(|error| panic!("{error}")).expect("an answer");
        let size = case.size.expect("a grid");
        let name = group_name(problem.name, &case.name, size, 1);
        let mut group = group(&mut criterion, &name, size.cells());
        bench_input(&mut group, problem, rival, || case.input, false);
        group.finish();
    }
    criterion.final_summary();
}

fn bench_input(
    group: &mut BenchmarkGroup<'_, WallTime>,
    problem: &Problem,
    rival: Rival,
    text: impl FnOnce() -> Vec<u8>,
    in_processes: bool,
) {
    // Lazy, so that a filter on the command line skips the work for other shapes.
    let case = LazyCell::new(|| BenchInput::new(text(), rival));
    let parse = || problem.parse(&case.text[..]).expect("a valid grid").value;
    let instance = LazyCell::new(parse);
    group.bench_function("parse", |bencher| {
        LazyCell::force(&case);
        bencher.iter(parse);
    });
    let mut bench = |name: &str, solve: &dyn Fn() -> u64| {
        group.bench_function(name, |bencher| {
            LazyCell::force(&instance);
            bencher.iter(|| assert_eq!(solve(), case.answer));
        });
    };
    bench("solve", &|| instance.solve());
    if problem.methods().contains(&Method::Textbook) {
        bench("textbook", &|| instance.solve_by_textbook().expect("a textbook solver"));
    }
    bench("queue", &|| rival(&mut &case.text[..]));
    if in_processes {
        bench("process", &|| case.solve_in_a_process("ours"));
        bench("queue-process", &|| case.solve_in_a_process("queue"));
    }
}

fn chosen_size() -> Option<Size> {
    let text = env::var("GRIDLAB_BENCH_SIZE").ok()?;
    Some(text.parse().unwrap_or_else(|error| panic!("GRIDLAB_BENCH_SIZE: {error}")))
}

fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .noise_threshold(0.05)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600))
        .configure_from_args()
}

fn group_name(problem: &str, shape: &str, size: Size, layers: usize) -> String {
    let sides =
        (layers > 1).then_some(layers).into_iter().chain([size.rows(), size.cols()]).join("x");
    format!("{problem}/{shape}/{sides}")
}

fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    cells: usize,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(cells as u64));
    group.sampling_mode(SamplingMode::Flat);
    group
}

struct BenchInput {
    text: Vec<u8>,
    file: NamedTempFile,
    answer: u64,
}

impl BenchInput {
    fn new(text: Vec<u8>, rival: Rival) -> Self {
        let file = NamedTempFile::new().expect("a temporary file");
        fs::write(&file, &text).expect("room for the input");
        Self { answer: rival(&mut &text[..]), text, file }
    }

    fn solve_in_a_process(&self, solver: &str) -> u64 {
        let mut command = Command::new(env::current_exe().expect("this executable's path"));
        let output = command.args([SOLVE_WITH, solver]).arg(self.file.path()).output();
        let stdout = output.expect("the process starts").stdout;
        String::from_utf8_lossy(&stdout).trim().parse().expect("an answer")
    }
}
