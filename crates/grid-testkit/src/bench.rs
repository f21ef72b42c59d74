//! The bench loop. Each input is a group, `PROBLEM/SHAPE/ROWSxCOLS`, with those of these benches that
//! the crate has the parts for:
//!
//! - `solve` and `textbook`: its solvers. With tracing, `parse` is timed apart from them.
//! - `queue`: the rival, which parses and solves.
//! - `process` and `queue-process`: ours and the rival, each as a fresh process that reads a file, so
//!   that page faults and system calls count. They run beyond the online judge's size only.

mod turns;
mod work;

use std::cell::LazyCell;
use std::env;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode, Throughput};
use grid_core::{Method, Size, TextProblem, printable};
use grid_task::Task;
use itertools::{Itertools, iproduct};

use crate::{size, task_of};
use work::{Rival, Work};

/// Set by `cargo xtask bench`: the folder in which the inputs are left for it. It is also told of
/// each input and each time, in a line of fields with tabs between them.
const INPUTS_INTO: &str = "GRIDLAB_BENCH_INPUTS";
/// How many times criterion measures each bench.
const SAMPLES: usize = 10;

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
    let work = |path| Work::new(problem, rival, fs::read_to_string(path).expect("the input"));
    let arguments = env::args().skip(1).collect_vec();
    match arguments.iter().map(String::as_str).collect_vec()[..] {
        ["--turns", id, path] => turns::serve(problem, &work(path), id),
        ["--as", id, path] => {
            let mut file = File::open(path).expect("the input");
            let answer = match (id, problem.tracing) {
                ("queue-process", _) => rival.expect("a rival")(&mut file),
                (_, Some(tracing)) => {
                    tracing.read(file).expect("a grid").value.answer(Method::Solver).to_string()
                }
                (_, None) => work(path).code("solve").expect("every crate has a solver")(),
            };
            println!("{answer}");
        }
        _ => run_criterion(problem, rival),
    }
}

fn run_criterion(problem: &TextProblem, rival: Option<Rival<'_>>) {
    let task = task_of(problem);
    let own_folder = tempfile::tempdir().expect("a temporary folder");
    let folder = env::var_os(INPUTS_INTO).map_or(own_folder.path().to_owned(), PathBuf::from);
    let mut benches = Benches { criterion: criterion(), problem, task: &task, rival, folder };
    let fail = |error| panic!("{error}");
    let stored = task.hard_inputs.iter().map(|stored| task.hard_case(stored).unwrap_or_else(fail));
    let mut cases = Vec::new();
    for (shape, size) in iproduct!(task.shapes_to_measure(), sizes(&task)) {
        if shape.takes_any_size() {
            // Such a grid is large, so it is made only if the filter on the command line wants it.
            benches.add(shape.name, size, None, || {
                let mut text = Vec::new();
                task.generate(shape, size, 1, &mut text).expect("room in memory");
                // This stops a solver that never ends.
                task.solve(&text[..]).unwrap_or_else(|error| panic!("{error}"));
                text
            });
        } else {
            cases.extend(task.fullest_case(shape, size, 1).unwrap_or_else(fail).ok());
        }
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
            case.input.clone()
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
        Some(_) if is_timing => vec![task.format().largest(), size(2000, 2000)],
        Some(_) => vec![size(300, 500)],
        None => vec![task.format().largest()],
    }
}

fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(SAMPLES)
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
    /// Where the inputs are written.
    folder: PathBuf,
}

impl Benches<'_> {
    /// Adds the group of one input. If its `text` is given, the benches are named after its first
    /// line too.
    fn add(
        &mut self,
        shape: &str,
        size: Size,
        text: Option<&Vec<u8>>,
        make: impl FnOnce() -> Vec<u8>,
    ) {
        let layers = text.map_or(1, |text| self.task.format().layers(text));
        let sides =
            (layers > 1).then_some(layers).into_iter().chain([size.rows(), size.cols()]).join("x");
        let cells = layers * size.cells();
        let opening = text.map(|text| first_line(self.task, &String::from_utf8_lossy(text)));
        let file = self.folder.join(format!("{shape}-{sides}"));
        tell_xtask(&format!("input\t{shape}\t{sides}"));

        let ids = self.ids(size);
        let work = LazyCell::new(|| {
            let text = String::from_utf8(make()).expect("a legal input is text");
            fs::write(&file, &text).expect("room for the input");
            Work::new(self.problem, self.rival, text)
        });
        let mut group =
            self.criterion.benchmark_group(format!("{}/{shape}/{sides}", self.problem.name));
        group.throughput(Throughput::Elements(cells as u64)).sampling_mode(SamplingMode::Flat);
        for id in ids {
            let mut times = Vec::new();
            // criterion calls only the benches that match the filter on the command line.
            let bench = |bencher: &mut Bencher<'_>| sample(bencher, &work, id, &file, &mut times);
            match &opening {
                Some(opening) => group.bench_function(BenchmarkId::new(id, opening), bench),
                None => group.bench_function(id, bench),
            };
            // Other work on the machine only adds time, so the fastest sample is the truest.
            if let Some(fastest) = times.into_iter().tail(SAMPLES).reduce(f64::min) {
                let opening = opening.as_deref().unwrap_or("-");
                let file = file.display();
                tell_xtask(&format!(
                    "time\t{shape}\t{sides}\t{cells}\t{opening}\t{id}\t{fastest}\t{file}"
                ));
            }
        }
    }

    /// The benches of an input of this size.
    fn ids(&self, size: Size) -> Vec<&'static str> {
        let has_processes =
            self.rival.is_some() && size.cells() > self.task.format().largest().cells();
        let all = [
            ("parse", self.problem.tracing.is_some()),
            ("solve", true),
            ("textbook", self.problem.textbook.is_some()),
            ("queue", self.rival.is_some()),
            ("process", has_processes),
            ("queue-process", has_processes),
        ];
        all.into_iter().filter_map(|(id, is_there)| is_there.then_some(id)).collect()
    }
}

/// Lets criterion take one sample, and adds its nanoseconds a run to `times`.
fn sample(bencher: &mut Bencher<'_>, work: &Work<'_>, id: &str, file: &Path, times: &mut Vec<f64>) {
    let code = if id.ends_with("process") {
        Box::new(|| answer_of_process(id, file))
    } else {
        work.code(id).expect("the crate has this code")
    };
    if times.is_empty() {
        work.require_right(id, &code());
    }
    bencher.iter_custom(|runs| {
        let started = Instant::now();
        for _ in 0..runs {
            black_box(code());
        }
        let time = started.elapsed();
        times.push(1e9 * time.as_secs_f64() / f64::from(u32::try_from(runs).unwrap_or(u32::MAX)));
        time
    });
}

fn answer_of_process(id: &str, file: &Path) -> String {
    let mut command = Command::new(env::current_exe().expect("this executable's path"));
    let output = command.args(["--as", id]).arg(file).output().expect("the process starts");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn tell_xtask(fields: &str) {
    if env::var_os(INPUTS_INTO).is_some() {
        println!("{fields}");
    }
}

/// The start of the input. If it opens with a count of test cases, the line after that too.
fn first_line(task: &Task, input: &str) -> String {
    /// In characters, so that it fits a column of the table.
    const LONGEST: usize = 30;
    let is_count = |line: &str| task.format().allows_several_cases() && !line.contains(' ');
    let count = if input.lines().next().is_some_and(is_count) { 2 } else { 1 };
    let line = input.lines().take(count).join(", ");
    let more = if line.chars().count() > LONGEST { "..." } else { "" };
    printable(line.chars().take(LONGEST).chain(more.chars()).collect::<String>().as_bytes())
}
