//! The bench loop. Each input is a group, `PROBLEM/SHAPE/ROWSxCOLS`, with those of these benches that
//! the crate has the parts for:
//!
//! - `solve` and `textbook`: its solvers. With tracing, `parse` is timed apart from them.
//! - `queue`: the rival, which parses and solves.
//! - `process` and `queue-process`: ours and the rival, each as a fresh process that reads a file, so
//!   that page faults and system calls count. They run beyond the online judge's size only.
//! - `yardstick`: without a rival, a fixed piece of work. If its time moves, the machine has changed.

mod reference;

use std::cell::{Cell, LazyCell};
use std::env;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use grid_core::{Frames, Method, Size, TextProblem, TextSolver, printable, solve_text};
use grid_task::{Case, Ruling, Task};
use itertools::{Itertools, iproduct};
use tempfile::NamedTempFile;

use crate::{size, task_of};

/// Parses and solves with the method that ours is compared with.
type Rival<'a> = &'a dyn Fn(&mut dyn Read) -> String;

/// Makes the bench executable solve one file and exit: `--solve-with SOLVER FILE`.
const SOLVE_WITH: &str = "--solve-with";

/// The `main` of a crate's benches: its shapes at the online judge's largest size, and its stored
/// hard inputs. With tracing, the shapes are timed at 2000 x 2000 too. Every answer is checked.
pub fn run_text_benches(problem: &TextProblem) {
    run(problem, None);
}

/// [`run_text_benches`], beside a rival that reads an input and gives its answer.
pub fn run_text_benches_against<A: ToString>(problem: &TextProblem, rival: fn(&mut dyn Read) -> A) {
    run(problem, Some(&|input| rival(input).to_string()));
}

fn run(problem: &TextProblem, rival: Option<Rival<'_>>) {
    if let Some((flag, solver, path)) = env::args().skip(1).collect_tuple()
        && flag == SOLVE_WITH
    {
        let mut file = File::open(&path).expect("the input file");
        let text = || fs::read_to_string(&path).expect("the input file");
        let answer = match (solver.as_str(), problem.tracing) {
            ("queue", _) => rival.expect("a rival")(&mut file),
            ("reference", _) => solve(problem.reference.expect("a reference"), &text()),
            (_, Some(tracing)) => {
                tracing.read(file).expect("a valid grid").value.answer(Method::Solver).to_string()
            }
            (_, None) => solve(problem.solver, &text()),
        };
        return println!("{answer}");
    }
    let task = task_of(problem);
    let mut benches = Benches { criterion: criterion(), problem, task: &task, rival };
    let fail = |error| panic!("{error}");
    let stored = task.hard_inputs.iter().map(|stored| task.hard_case(stored).unwrap_or_else(fail));
    let mut cases = Vec::new();
    for (shape, size) in iproduct!(task.shapes_to_measure(), sizes(&task)) {
        if problem.tracing.is_none() {
            cases.extend(task.fullest_case(shape, size, 1).unwrap_or_else(fail).ok());
            continue;
        }
        // Such a grid is large, so it is made only if the filter on the command line wants it.
        benches.add(shape.name, size, None, || {
            let mut text = Vec::new();
            task.generate(shape, size, 1, &mut text).expect("room in memory");
            task.read_case(shape.name, &text[..]).expect("a valid grid").value
        });
    }
    cases.extend(stored.flatten());
    assert!(
        problem.tracing.is_some() || !cases.is_empty(),
        "no shape has a legal input of this size; try GRIDLAB_BENCH_SIZE=ROWSxCOLS"
    );
    // Without a grid, several shapes give the same input.
    for case in cases.iter().unique_by(|case| &case.input) {
        let size = case.size.unwrap_or(sizes(&task)[0]);
        benches.add(&case.name, size, problem.tracing.is_none().then_some(&case.input), || {
            case.clone()
        });
    }
    benches.criterion.final_summary();
}

fn sizes(task: &Task) -> Vec<Size> {
    if let Ok(text) = env::var("GRIDLAB_BENCH_SIZE") {
        return vec![text.parse().unwrap_or_else(|error| panic!("GRIDLAB_BENCH_SIZE: {error}"))];
    }
    // `cargo test` runs each bench once, to see that it works.
    let is_timing = env::args().any(|argument| argument == "--bench");
    match task.tracing() {
        Some(_) if is_timing => vec![task.format.largest(), size(2000, 2000)],
        Some(_) => vec![size(300, 500)],
        None => vec![task.format.largest()],
    }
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

struct Benches<'a> {
    criterion: Criterion,
    problem: &'a TextProblem,
    task: &'a Task,
    rival: Option<Rival<'a>>,
}

impl Benches<'_> {
    /// Adds the group of one input. If its `text` is given, the benches are named after its first
    /// line too, which criterion keeps with the times and `cargo xtask bench` shows.
    fn add(
        &mut self,
        shape: &str,
        size: Size,
        text: Option<&Vec<u8>>,
        case: impl FnOnce() -> Case,
    ) {
        let Self { problem, task, rival, .. } = *self;
        let layers = text.map_or(1, |text| task.format.layers(text));
        let sides =
            (layers > 1).then_some(layers).into_iter().chain([size.rows(), size.cols()]).join("x");
        let name = format!("{}/{shape}/{sides}", problem.name);
        let mut group = self.criterion.benchmark_group(&name);
        group.throughput(Throughput::Elements((layers * size.cells()) as u64));
        group.sampling_mode(SamplingMode::Flat);

        let input = LazyCell::new(|| Input::new(case()));
        // criterion calls only the benches that match the filter on the command line.
        let is_chosen = Cell::new(false);
        let mut bench = |id: &str, file: Option<&str>, work: &dyn Fn() -> String| {
            let timed = |bencher: &mut criterion::Bencher<'_>| {
                is_chosen.set(true);
                LazyCell::force(&input);
                file.inspect(|file| input.require_right(file, &work()));
                bencher.iter(work);
            };
            if id == "yardstick" {
                group.warm_up_time(Duration::from_millis(20));
                group.measurement_time(Duration::from_millis(150));
            }
            match text {
                Some(text) => group.bench_function(
                    BenchmarkId::new(id, first_line(task, &String::from_utf8_lossy(text))),
                    timed,
                ),
                None => group.bench_function(id, timed),
            };
        };
        let parse =
            || Some(problem.tracing?.read(&input.case.input[..]).expect("a valid grid").value);
        if problem.tracing.is_some() {
            bench("parse", None, &|| {
                black_box(parse());
                String::new()
            });
        }
        let parsed = LazyCell::new(parse);
        let text = LazyCell::new(|| input.text());
        for solver in
            problem.solvers().into_iter().filter(|solver| solver.method != Method::Reference)
        {
            let id = if solver.method == Method::Solver { "solve" } else { "textbook" };
            bench(id, Some(&format!("src/{}.rs", solver.method)), &|| match &*parsed {
                Some(parsed) => parsed.answer(solver.method).to_string(),
                None => solve(solver.solve, &text),
            });
        }
        let Some(rival) = rival else {
            if let Some(reference) = problem.reference.filter(|_| is_chosen.get()) {
                println!(
                    "Compared {name}/reference: {}",
                    reference::compare(reference, problem.solver, &input)
                );
            }
            return bench("yardstick", None, &|| black_box(yardstick()).len().to_string());
        };
        bench("queue", Some("the rival"), &|| rival(&mut &input.case.input[..]));
        if size.cells() > task.format.largest().cells() {
            bench("process", Some("src/solver.rs"), &|| input.answer_of_process("ours"));
            bench("queue-process", Some("the rival"), &|| input.answer_of_process("queue"));
        }
    }
}

/// A case, and a file with its input.
struct Input {
    case: Case,
    file: NamedTempFile,
}

impl Input {
    fn new(case: Case) -> Self {
        let file = NamedTempFile::new().expect("a temporary file");
        fs::write(&file, &case.input).expect("room for the input");
        Self { case, file }
    }

    fn text(&self) -> &str {
        str::from_utf8(&self.case.input).expect("a legal input is text")
    }

    /// A faster but wrong solver must fail the bench.
    fn require_right(&self, name: &str, answer: &str) {
        let ruling = self.case.judge(answer.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
        assert!(
            ruling == Ruling::Right,
            "src/solver.rs and {name} give different answers for {}",
            self.case.name
        );
    }

    fn process(&self, solver: &str) -> Command {
        let mut command = Command::new(env::current_exe().expect("this executable's path"));
        command.args([SOLVE_WITH, solver]).arg(self.file.path()).stdout(Stdio::null());
        command
    }

    fn answer_of_process(&self, solver: &str) -> String {
        let output = self.process(solver).stdout(Stdio::piped()).output();
        String::from_utf8_lossy(&output.expect("the process starts").stdout).into_owned()
    }
}

fn solve(solver: TextSolver, input: &str) -> String {
    solve_text(input, solver, &mut Frames::default()).expect("a legal input")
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

/// Sorts scrambled numbers. It uses nothing of this workspace, so no edit can change its time.
fn yardstick() -> Vec<u32> {
    let scrambled = (0..black_box(50_000_u32)).map(|number| number.wrapping_mul(2_654_435_761));
    scrambled.sorted_unstable().collect()
}
